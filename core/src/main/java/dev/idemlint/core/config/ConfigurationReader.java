package dev.idemlint.core.config;

import dev.idemlint.core.catalogue.CatalogueException;
import dev.idemlint.core.catalogue.CatalogueReader;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads an {@code idemlint.toml}. It is apart so that tomlj loads only where there is one. */
final class ConfigurationReader {
  private static final Set<String> SETTINGS =
      Set.of("baseline", "exclude", "include-tests", "rules");

  private final Path file;

  ConfigurationReader(Path file) {
    this.file = file;
  }

  Configuration read() throws ConfigurationException {
    TomlTable top = parse();
    List<Entry> entries = entries(top);
    EntryNames.check(file, top);
    return new Configuration(
        file,
        top.contains("rules") ? severities(value(top, "rules", TomlTable.class)) : Map.of(),
        top.contains("exclude") ? excludes(top) : List.of(),
        top.contains("include-tests") && value(top, "include-tests", Boolean.class),
        top.contains("baseline") ? baseline(top) : null,
        entries);
  }

  private List<Entry> entries(TomlTable top) throws ConfigurationException {
    try {
      return CatalogueReader.read(file.toString(), top, SETTINGS);
    } catch (CatalogueException e) {
      throw new ConfigurationException(file, e);
    }
  }

  private Path baseline(TomlTable top) throws ConfigurationException {
    String name = value(top, "baseline", String.class);
    if (name.isBlank()) {
      throw mistake(top, "baseline", "`baseline` takes a file's path; leave it out to have none");
    }
    try {
      return file.resolveSibling(name.replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw mistake(top, "baseline", "`baseline` is not a valid path: " + e.getReason());
    }
  }

  private TomlTable parse() throws ConfigurationException {
    TomlParseResult result;
    try {
      result = Toml.parse(Files.readString(file).replaceFirst("^\uFEFF", ""));
    } catch (IOException e) {
      throw new ConfigurationException(file, 0, "cannot be read: " + FileFailure.cause(e));
    }
    if (result.hasErrors()) {
      TomlParseError error = result.errors().get(0);
      throw new ConfigurationException(
          file, error.position().line(), "not valid TOML: " + error.getMessage());
    }
    return result;
  }

  private Map<Rule, Severity> severities(TomlTable table) throws ConfigurationException {
    Map<Rule, Severity> severities = new EnumMap<>(Rule.class);
    for (String key : table.keySet()) {
      if (SETTINGS.contains(key)) {
        throw mistake(table, key, "move `" + key + "` above the first [table] of the file");
      }
      Rule rule = choose(table, key, "rule", key, Rule.values(), Rule::id);
      String label = value(table, key, String.class);
      severities.put(
          rule, choose(table, key, "severity", label, Severity.values(), Severity::label));
    }
    return severities;
  }

  private List<PathGlob> excludes(TomlTable top) throws ConfigurationException {
    List<PathGlob> globs = new ArrayList<>();
    for (Object item : value(top, "exclude", TomlArray.class).toList()) {
      if (!(item instanceof String pattern) || pattern.isBlank()) {
        throw mistake(top, "exclude", "`exclude` takes path patterns, such as \"legacy/**\"");
      }
      try {
        globs.add(new PathGlob(file.resolveSibling(""), pattern));
      } catch (IllegalArgumentException e) {
        throw mistake(top, "exclude", "`" + pattern + "` is not a valid path pattern");
      }
    }
    return List.copyOf(globs);
  }

  private <T> T choose(
      TomlTable table, String key, String what, String name, T[] choices, Function<T, String> label)
      throws ConfigurationException {
    List<String> names = Arrays.stream(choices).map(label).toList();
    String nearest = Spelling.nearest(name, names);
    if (!nearest.equalsIgnoreCase(name)) {
      throw mistake(
          table, key, "unknown " + what + " `" + name + "`; did you mean `" + nearest + "`?");
    }
    return choices[names.indexOf(nearest)];
  }

  private <T> T value(TomlTable table, String key, Class<T> type) throws ConfigurationException {
    Object value = table.get(List.of(key));
    if (type.isInstance(value)) {
      return type.cast(value);
    }
    String expected =
        Map.<Class<?>, String>of(
                String.class, "a string in quotes",
                Boolean.class, "true or false",
                TomlArray.class, "a list in square brackets",
                TomlTable.class, "a table, written [" + key + "]")
            .get(type);
    throw mistake(table, key, "`" + key + "` must be " + expected);
  }

  private ConfigurationException mistake(TomlTable table, String key, String message) {
    TomlPosition position = table.inputPositionOf(List.of(key));
    return new ConfigurationException(file, position == null ? 0 : position.line(), message);
  }
}
