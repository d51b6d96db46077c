package dev.idemlint.scanner;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What to check, as one program.
 *
 * @param classFolders the compiled form of the roots' Kotlin sources, which is then read in their
 *     place
 * @param classPath jars and class folders that values are followed into, but that get no finding
 * @param filter which source files, by absolute path, may get a finding; all are followed
 * @param built whether Kotlin is read from the class files of a build that has just run
 */
public record ScanRequest(
    List<Root> roots,
    Configurations configurations,
    List<Path> classFolders,
    List<Path> classPath,
    Predicate<Path> filter,
    boolean built) {

  /** A request in which each file takes all else from its configuration. */
  public static ScanRequest of(List<Root> roots, Configurations configurations) {
    return new ScanRequest(roots, configurations, List.of(), List.of(), path -> true, false);
  }

  /** The same, with one configuration for all files. */
  public static ScanRequest of(List<Root> roots, Configuration configuration) {
    return of(roots, Configurations.only(configuration));
  }

  /** The baseline that the first root has, if any. Files further down may have others. */
  public @Nullable Path baseline() throws ConfigurationException {
    return configurations.of(roots.isEmpty() ? Path.of("") : roots.get(0).path()).baseline();
  }

  public ScanRequest withRoots(List<Root> roots) {
    return new ScanRequest(roots, configurations, classFolders, classPath, filter, built);
  }

  public ScanRequest withClassFolders(List<Path> classFolders) {
    return new ScanRequest(roots, configurations, classFolders, classPath, filter, built);
  }

  public ScanRequest withClassPath(List<Path> classPath) {
    return new ScanRequest(roots, configurations, classFolders, classPath, filter, built);
  }

  public ScanRequest withFilter(Predicate<Path> filter) {
    return new ScanRequest(roots, configurations, classFolders, classPath, filter, built);
  }

  public ScanRequest withBuilt(boolean built) {
    return new ScanRequest(roots, configurations, classFolders, classPath, filter, built);
  }

  /** Checks test source sets or not, whatever the configurations say. */
  public ScanRequest withTests(boolean includeTests) {
    return withOption(configuration -> configuration.withTests(includeTests));
  }

  /** Gives all files this baseline, or none, whatever the configurations say. */
  public ScanRequest withBaseline(@Nullable Path baseline) {
    return withOption(configuration -> configuration.withBaseline(baseline));
  }

  public ScanRequest withOption(UnaryOperator<Configuration> option) {
    return new ScanRequest(
        roots, configurations.with(option), classFolders, classPath, filter, built);
  }
}
