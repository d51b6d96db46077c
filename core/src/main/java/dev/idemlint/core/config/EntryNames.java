package dev.idemlint.core.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.idemlint.core.catalogue.Glob;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Refuses a catalogue entry that no code can match, since its owner would trust it in vain. */
final class EntryNames {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_$*][\\p{L}\\p{N}_$*]*");
  private static final Pattern TYPE = Pattern.compile(NAME + "(\\." + NAME + ")*");
  private static final Pattern HEADER = Pattern.compile("[\\w*!#$%&'+.^`|~-]+");
  private static final Pattern PACKAGE_LINE = Pattern.compile("(?m)^\\W*package\\s");

  private final Path file;
  private final TomlTable entry;

  private EntryNames(Path file, TomlTable entry) {
    this.file = file;
    this.entry = entry;
  }

  /** The file's tables and keys are known to be valid. */
  static void check(Path file, TomlTable top) throws ConfigurationException {
    for (String kind : top.keySet()) {
      for (Object entry : values(top, kind)) {
        if (entry instanceof TomlTable table && !kind.equals("rules")) {
          new EntryNames(file, table).check(normal(kind));
        }
      }
    }
  }

  private void check(String kind) throws ConfigurationException {
    for (String key : entry.keySet()) {
      for (Object value : values(entry, key)) {
        for (String choice : Glob.expand(value.toString().strip())) {
          String advice = adviceOn(kind, normal(key), choice);
          if (!advice.isEmpty()) {
            TomlPosition position = entry.inputPositionOf(List.of(key));
            throw new ConfigurationException(
                file,
                position == null ? 0 : position.line(),
                "`" + key + " = " + value + "` can match nothing: " + advice);
          }
        }
      }
    }
  }

  private String adviceOn(String kind, String key, String value) {
    return switch (key) {
      case "calls", "overrides", "fields" -> adviceOnMember(value);
      case "annotations", "types", "holder" -> adviceOnType(value);
      case "key", "argument" -> fitsArity(value) ? "" : "arguments are counted from 0";
      case "names" ->
          !kind.equals("header-name") || HEADER.matcher(value).matches()
              ? ""
              : "write the header's name alone";
      default -> "";
    };
  }

  private String adviceOnMember(String member) {
    int hash = member.indexOf('#');
    return hash >= 0 && NAME.matcher(member.substring(hash + 1)).matches()
        ? adviceOnType(member.substring(0, hash))
        : "after `#` comes a name, `{one,other}`, or `new` for a constructor";
  }

  private String adviceOnType(String type) {
    if (type.equals("?")) {
      return "";
    }
    if (!TYPE.matcher(type).matches() || type.matches(".*\\.(class|java|kt)")) {
      return "write the type as an import does, such as `com.acme.Again`";
    }
    if (type.contains("*")) {
      return "";
    }
    if (type.equals(type.toLowerCase(Locale.ROOT))) {
      return "it names a package; add a type, or `.*`";
    }
    return Character.isUpperCase(type.charAt(0)) && !isInUnnamedPackage(type.split("[.$]", 2)[0])
        ? "write the type with its package, such as `com.acme." + type + "`"
        : "";
  }

  private boolean isInUnnamedPackage(String type) {
    Pattern word = Pattern.compile("\\b" + Pattern.quote(type) + "\\b");
    try (Stream<Path> below = Files.walk(file.resolveSibling(""))) {
      for (Iterator<Path> sources = below.filter(ProjectLayout::isSource).iterator();
          sources.hasNext(); ) {
        String text = Files.readString(sources.next(), ISO_8859_1);
        if (!PACKAGE_LINE.matcher(text).find()
            && word.matcher(text).find()
            && !text.contains("." + type)) {
          return true;
        }
      }
      return false;
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  private boolean fitsArity(String position) {
    List<Object> arities = values(entry, "arity");
    return arities.isEmpty()
        || !position.matches("\\d+")
        || arities.stream().anyMatch(it -> it instanceof Long n && n > Long.parseLong(position));
  }

  private static List<Object> values(TomlTable table, String key) {
    Object value = table.get(List.of(key));
    if (value == null) {
      return List.of();
    }
    return value instanceof TomlArray array ? array.toList() : List.of(value);
  }

  private static String normal(String key) {
    return key.toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
