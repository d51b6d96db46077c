package dev.idemlint.core.catalogue;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The built-in entries as the build leaves them in the jar, since parsing their TOML would take
 * longer than a small check. A line is a kind and then its attributes, all split by tabs.
 */
final class CatalogueIndex {
  static final String RESOURCE = "catalogue.index";

  private CatalogueIndex() {}

  @SuppressWarnings("EnumOrdinal") // The index is written and read by the same build.
  static String format(List<Entry> entries) {
    StringBuilder index = new StringBuilder();
    for (Entry entry : entries) {
      index.append(entry.kind().ordinal());
      for (Attribute attribute : entry.attributes().keySet()) {
        index.append('\t').append(attribute.ordinal());
        for (String value : entry.texts(attribute)) {
          index.append(';').append(value);
        }
      }
      index.append('\n');
    }
    return index.toString();
  }

  static List<Entry> load() {
    String index;
    try (InputStream in = CatalogueIndex.class.getResourceAsStream(RESOURCE)) {
      index =
          new String(Objects.requireNonNull(in, RESOURCE).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Kind[] kinds = Kind.values();
    Attribute[] keys = Attribute.values();
    List<Entry> entries = new ArrayList<>();
    for (String line : index.strip().split("\n", -1)) {
      String[] columns = line.split("\t", -1);
      Map<Attribute, List<String>> attributes = new EnumMap<>(Attribute.class);
      for (int i = 1; i < columns.length; i++) {
        List<String> cells = Arrays.asList(columns[i].split(";", -1));
        attributes.put(keys[Integer.parseInt(cells.get(0))], cells.subList(1, cells.size()));
      }
      entries.add(new Entry(kinds[Integer.parseInt(columns[0])], attributes));
    }
    return entries;
  }
}
