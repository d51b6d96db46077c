package dev.idemlint.scanner;

import dev.idemlint.core.config.Configuration;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What to check, as one program.
 *
 * @param classFolders the compiled form of the roots' Kotlin sources; if empty, it is looked for
 * @param classPath jars and class folders that values are followed into, but that get no finding
 * @param filter which source files, by absolute path, may get a finding; all are followed
 * @param baseline the findings that are accepted for now
 * @param built whether the build has just run, so that class files are current whatever their age
 */
public record ScanRequest(
    List<Root> roots,
    Configuration configuration,
    List<Path> classFolders,
    List<Path> classPath,
    Predicate<Path> filter,
    boolean includeTests,
    @Nullable Path baseline,
    boolean built) {

  /** A request that takes all else from the configuration. */
  public static ScanRequest of(List<Root> roots, Configuration configuration) {
    return new ScanRequest(
        roots,
        configuration,
        List.of(),
        List.of(),
        path -> true,
        configuration.includeTests(),
        configuration.baseline(),
        false);
  }

  public ScanRequest withClassFolders(List<Path> classFolders) {
    return new ScanRequest(
        roots, configuration, classFolders, classPath, filter, includeTests, baseline, built);
  }

  public ScanRequest withClassPath(List<Path> classPath) {
    return new ScanRequest(
        roots, configuration, classFolders, classPath, filter, includeTests, baseline, built);
  }

  public ScanRequest withFilter(Predicate<Path> filter) {
    return new ScanRequest(
        roots, configuration, classFolders, classPath, filter, includeTests, baseline, built);
  }

  public ScanRequest withTests(boolean includeTests) {
    return new ScanRequest(
        roots, configuration, classFolders, classPath, filter, includeTests, baseline, built);
  }

  public ScanRequest withBaseline(@Nullable Path baseline) {
    return new ScanRequest(
        roots, configuration, classFolders, classPath, filter, includeTests, baseline, built);
  }

  public ScanRequest withBuilt(boolean built) {
    return new ScanRequest(
        roots, configuration, classFolders, classPath, filter, includeTests, baseline, built);
  }
}
