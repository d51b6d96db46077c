package dev.idemlint.scanner;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.source.SourceProgram;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A project's sources and class files as one program. */
final class FrontEnds implements AutoCloseable {
  private final ProjectFiles files;
  private final SourceProgram java;
  private final int javaFiles;

  FrontEnds(ScanRequest request, ProjectFiles files, Catalogue catalogue) {
    this.files = files;
    List<Path> paths = files.javaFiles();
    this.javaFiles = paths.size();
    this.java = SourceProgram.read(paths, files::encoding, catalogue);
  }

  Program program() {
    return java;
  }

  int files() {
    return javaFiles;
  }

  List<Problem> problems() {
    List<Problem> all = new ArrayList<>(java.problems());
    for (List<Path> unread : List.of(files.kotlinFiles(), files.compiled())) {
      for (Path path : unread) {
        all.add(new Problem(path.toString(), "this build reads Java sources only", true));
      }
    }
    return all;
  }

  List<Suppression> suppressions() {
    return java.suppressions();
  }

  Optional<String> text(String path) {
    return java.text(path);
  }

  void replace(Path javaFile, @Nullable String text) {
    String path = javaFile.toString();
    if (!files.isSource(path) || !path.endsWith(".java")) {
      return;
    }
    if (text == null) {
      java.put(javaFile, files.encoding(path));
    } else {
      java.put(path, text);
    }
  }

  @Override
  public void close() {}
}
