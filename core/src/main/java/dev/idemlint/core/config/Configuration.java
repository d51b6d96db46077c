package dev.idemlint.core.config;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a project says in its {@code idemlint.toml}, for every interface alike.
 *
 * @param file where it was read, or null for the defaults
 * @param severities the rules whose severity is not the default
 * @param excludes files that values are followed through, but that get no finding
 * @param includeTests whether test source sets are checked
 * @param entries what the project teaches about its own code
 */
public record Configuration(
    @Nullable Path file,
    Map<Rule, Severity> severities,
    List<PathGlob> excludes,
    boolean includeTests,
    @Nullable Path baseline,
    List<Entry> entries) {

  public static final String FILE_NAME = "idemlint.toml";
  public static final Configuration DEFAULTS =
      new Configuration(null, Map.of(), List.of(), false, null, List.of());

  /** The configuration that governs a file or folder. */
  public static Configuration find(Path start) throws ConfigurationException {
    Path file = locate(start);
    return file == null ? DEFAULTS : read(file);
  }

  /** The nearest {@code idemlint.toml} at or above {@code start}, within its repository. */
  public static @Nullable Path locate(Path start) {
    Path repository = Repository.around(start);
    for (Path folder = start.toAbsolutePath().normalize();
        folder != null;
        folder = folder.equals(repository) ? null : folder.getParent()) {
      if (Files.exists(folder.resolve(FILE_NAME))) {
        return folder.resolve(FILE_NAME);
      }
    }
    return null;
  }

  public static Configuration read(Path file) throws ConfigurationException {
    return new ConfigurationReader(file.toAbsolutePath().normalize()).read();
  }

  /** The built-in catalogue with the project's entries. Each call indexes them anew. */
  public Catalogue catalogue() {
    return Catalogue.builtIn().with(entries);
  }

  public Severity severity(Rule rule) {
    return severities.getOrDefault(rule, rule.defaultSeverity());
  }

  /** Whether an exclude pattern matches that absolute path. */
  public boolean excludes(Path path) {
    for (PathGlob glob : excludes) {
      if (glob.matches(path)) {
        return true;
      }
    }
    return false;
  }

  public Configuration withTests(boolean tests) {
    return new Configuration(file, severities, excludes, tests, baseline, entries);
  }

  public Configuration withBaseline(@Nullable Path accepted) {
    return new Configuration(file, severities, excludes, includeTests, accepted, entries);
  }

  /** This configuration with further files excluded. */
  public Configuration withExcludes(List<PathGlob> added) {
    List<PathGlob> all = new ArrayList<>(excludes);
    all.addAll(added);
    return new Configuration(file, severities, all, includeTests, baseline, entries);
  }

  /** This configuration with some severities replaced, as a command line or compiler asks. */
  public Configuration withSeverities(Map<Rule, Severity> overrides) {
    Map<Rule, Severity> merged = new EnumMap<>(Rule.class);
    merged.putAll(severities);
    merged.putAll(overrides);
    return new Configuration(file, merged, excludes, includeTests, baseline, entries);
  }
}
