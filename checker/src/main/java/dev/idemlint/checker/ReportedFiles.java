package dev.idemlint.checker;

import dev.idemlint.checker.javac.JavacFile;
import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.core.config.SourceKind;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.outline.Sections;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides which source files get findings. */
final class ReportedFiles {
  private final Configurations configurations;
  private final Map<Path, SourceKind> roots = new HashMap<>();

  ReportedFiles(Configurations configurations) {
    this.configurations = configurations;
  }

  Configurations configurations() {
    return configurations;
  }

  /** Reads the configurations of these files. */
  void include(List<JavacFile> files) throws ConfigurationException {
    for (JavacFile file : files) {
      configurations.of(file.path().resolveSibling(""));
    }
  }

  boolean coversAny(List<JavacFile> files) {
    for (JavacFile file : files) {
      if (covers(file.sourceRoot(), file.path())) {
        return true;
      }
    }
    return false;
  }

  boolean covers(Path root, Path source, String text, Place place) {
    return covers(root, source) && !Sections.isGenerated(place, text);
  }

  /** Judging a folder takes many looks at the disk, and all files of a source root are alike. */
  private boolean covers(Path root, Path source) {
    SourceKind kind = roots.computeIfAbsent(root, unused -> SourceKind.ofFile(source));
    Configuration configuration = configurations.known(source.toString());
    return kind.isReported(configuration.includeTests()) && !configuration.excludes(source);
  }
}
