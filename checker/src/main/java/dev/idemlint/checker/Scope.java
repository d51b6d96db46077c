package dev.idemlint.checker;

import dev.idemlint.checker.javac.SourceFile;
import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.SourceKind;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides which source files get findings. */
final class Scope {
  private final Configuration configuration;
  private final boolean tests;
  private final Map<Path, SourceKind> roots = new HashMap<>();

  /** Where {@code tests} is null, the configuration decides about test source sets. */
  Scope(Configuration configuration, @Nullable Boolean tests) {
    this.configuration = configuration;
    this.tests = tests != null ? tests : configuration.includeTests();
  }

  Configuration configuration() {
    return configuration;
  }

  boolean coversAny(List<SourceFile> files) {
    for (SourceFile file : files) {
      if (covers(file.sourceRoot(), file.path())) {
        return true;
      }
    }
    return false;
  }

  boolean covers(Path root, Path source, String text) {
    return covers(root, source) && !SourceKind.isMarkedGenerated(text);
  }

  /** Judging a folder takes many looks at the disk, and all files of a source root are alike. */
  private boolean covers(Path root, Path source) {
    SourceKind kind = roots.computeIfAbsent(root, unused -> SourceKind.ofFile(source));
    return kind.isReported(tests) && !configuration.excludes(source);
  }
}
