package dev.idemlint.core.config;

import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import java.nio.file.Files;
import java.nio.file.Path;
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
 */
public record Configuration(
    @Nullable Path file,
    Map<Rule, Severity> severities,
    List<Glob> excludes,
    boolean includeTests,
    @Nullable Path baseline) {

  public static final String FILE_NAME = "idemlint.toml";
  public static final Configuration DEFAULTS =
      new Configuration(null, Map.of(), List.of(), false, null);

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

  public Severity severity(Rule rule) {
    return severities.getOrDefault(rule, rule.defaultSeverity());
  }

  /** Whether an exclude pattern matches that absolute path. */
  public boolean excludes(Path path) {
    for (Glob glob : excludes) {
      if (glob.matches(path)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a compiler should report in that source file, which nobody has named. */
  public boolean reportsIn(Path source) {
    return SourceKind.ofFile(source).isReported(includeTests)
        && !excludes(source.toAbsolutePath().normalize());
  }

  /** This configuration with some severities replaced, as a command line or compiler asks. */
  public Configuration withSeverities(Map<Rule, Severity> overrides) {
    Map<Rule, Severity> merged = new EnumMap<>(Rule.class);
    merged.putAll(severities);
    merged.putAll(overrides);
    return new Configuration(file, merged, excludes, includeTests, baseline);
  }
}
