package dev.idemlint.core.config;

import java.nio.file.Path;

/** What part a file or folder plays in its project. */
public enum SourceKind {
  /** The project's own production code. */
  MAIN,
  /** A test source set, left out by default since tests use constant keys on purpose. */
  TEST,
  /** Values are followed through it, but nobody can mend a finding in it. */
  GENERATED,
  /** Class files, copies of sources and whatever else a build leaves or only copies. */
  BUILD_OUTPUT;

  /** The kind of a file, judged by the folders between it and its module's top. */
  public static SourceKind ofFile(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    Path folder = ProjectLayout.moduleOf(absolute);
    SourceKind kind = MAIN;
    for (int i = folder.getNameCount(); i < absolute.getNameCount() - 1; i++) {
      folder = folder.resolve(absolute.getName(i));
      kind = kind.ofChild(folder);
    }
    return kind;
  }

  /** The kind of a folder whose parent is of this kind. */
  public SourceKind ofChild(Path folder) {
    return switch (this) {
      case MAIN -> ProjectLayout.kindOf(folder);
      case BUILD_OUTPUT -> ProjectLayout.kindInBuildOutput(folder);
      case GENERATED -> ProjectLayout.kindOf(folder) == TEST ? TEST : GENERATED;
      case TEST -> TEST;
    };
  }

  public boolean isReported(boolean includeTests) {
    return this == MAIN || (this == TEST && includeTests);
  }
}
