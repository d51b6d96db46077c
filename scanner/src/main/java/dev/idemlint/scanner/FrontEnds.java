package dev.idemlint.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.CombinedProgram;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.compiled.CompiledCode;
import dev.idemlint.scanner.source.SourceProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A project's sources and class files as one program. */
final class FrontEnds implements AutoCloseable {
  private final SourceProgram java;
  private final @Nullable CompiledCode compiled;
  private final Program program;
  private ProjectFiles files;
  private int javaFiles;

  FrontEnds(ScanRequest request, ProjectFiles files, Catalogue catalogue) {
    this.files = files;
    List<Path> paths = files.javaFiles();
    this.javaFiles = paths.size();
    this.java = SourceProgram.read(paths, files::encoding, catalogue);
    List<Path> kotlin = files.kotlinFiles();
    if (kotlin.isEmpty() && files.compiled().isEmpty() && request.classPath().isEmpty()) {
      this.compiled = null;
      this.program = java;
    } else {
      this.compiled =
          CompiledCode.open(
              kotlin,
              files.compiled(),
              request.classFolders(),
              request.classPath(),
              catalogue,
              request.built());
      Program classes = compiled.program();
      java.resolveAgainst(classes);
      this.program = new CombinedProgram(List.of(java, classes));
    }
  }

  Program program() {
    return program;
  }

  int files() {
    return javaFiles + (compiled == null ? 0 : compiled.files());
  }

  /** Ask last: the analysis and the search for suppressions both read further. */
  List<Problem> problems() {
    List<Problem> all = new ArrayList<>(java.problems());
    if (compiled != null) {
      all.addAll(compiled.problems());
    }
    return all;
  }

  List<Suppression> suppressions() {
    Set<Suppression> all = new LinkedHashSet<>(java.suppressions());
    if (compiled != null) {
      all.addAll(compiled.suppressions());
    }
    return List.copyOf(all);
  }

  /** The text that was analysed or, for compiled code, its source if that is at hand. */
  Optional<String> text(String path) {
    Optional<String> analysed = java.text(path);
    if (analysed.isPresent()) {
      return analysed;
    }
    try {
      String text = new String(Files.readAllBytes(Path.of(path)), UTF_8);
      return Optional.of(text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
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

  void follow(ProjectFiles now) {
    for (Path file : files.javaFiles()) {
      if (!now.isSource(file.toString())) {
        java.remove(file.toString());
      }
    }
    List<Path> paths = now.javaFiles();
    for (Path file : paths) {
      if (!files.isSource(file.toString())) {
        java.put(file, now.encoding(file.toString()));
      }
    }
    files = now;
    javaFiles = paths.size();
  }

  @Override
  public void close() {
    if (compiled != null) {
      compiled.close();
    }
  }
}
