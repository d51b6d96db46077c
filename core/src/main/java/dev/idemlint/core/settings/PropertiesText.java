package dev.idemlint.core.settings;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;

/** Reads a {@code .properties} file, whose documents Spring divides by {@code #---}. */
final class PropertiesText {
  private static final Pattern DIVIDER = Pattern.compile("(?m)^[#!]---[ \\t]*$");
  private static final Pattern INDEX = Pattern.compile("\\[\\d+]$");

  private PropertiesText() {}

  static List<Map<String, String>> read(String text) throws UnreadableSettingsException {
    List<Map<String, String>> documents = new ArrayList<>();
    for (String part : DIVIDER.split(text, -1)) {
      Properties properties = new Properties();
      try {
        properties.load(new StringReader(part));
      } catch (IOException | IllegalArgumentException e) {
        throw new UnreadableSettingsException("it has a malformed \\u escape");
      }
      List<String> names = new ArrayList<>(properties.stringPropertyNames());
      names.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
      Map<String, List<String>> lists = new LinkedHashMap<>();
      for (String name : names) {
        lists
            .computeIfAbsent(INDEX.matcher(name).replaceFirst(""), unused -> new ArrayList<>())
            .add(properties.getProperty(name).strip());
      }
      Map<String, String> values = new LinkedHashMap<>();
      lists.forEach((name, items) -> values.put(name, String.join(",", items)));
      documents.add(values);
    }
    return documents;
  }
}
