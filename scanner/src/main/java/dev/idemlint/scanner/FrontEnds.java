package dev.idemlint.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.CombinedProgram;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.compiled.CompiledCode;
import dev.idemlint.scanner.kotlin.MixedSources;
import dev.idemlint.scanner.source.SourceProgram;
import dev.idemlint.scanner.source.text.FileText;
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
  private final Catalogue catalogue;
  private final SourceProgram java;
  private final @Nullable CompiledCode compiled;
  private final Program classes;

  /** Whether Kotlin is read from class files, which the request must ask for. */
  private final boolean built;

  /** Null while there is no Kotlin to read from source. */
  private @Nullable MixedSources mixed;

  private ProjectFiles files;
  private int sourceFiles;

  FrontEnds(ScanRequest request, ProjectFiles files, Catalogue catalogue) {
    this.catalogue = catalogue;
    this.files = files;
    this.built = request.built() || !request.classFolders().isEmpty();
    this.java = SourceProgram.read(files.javaFiles(), files::encoding, catalogue);
    List<Path> kotlin = files.kotlinFiles();
    List<Path> compiledKotlin = built ? kotlin : List.of();
    this.compiled =
        compiledKotlin.isEmpty() && files.compiled().isEmpty() && request.classPath().isEmpty()
            ? null
            : CompiledCode.open(
                compiledKotlin,
                files.compiled(),
                request.classFolders(),
                request.classPath(),
                catalogue);
    this.classes = compiled == null ? new CombinedProgram(List.of()) : compiled.program();
    this.sourceFiles = sources(files).size();
    if (!built && !kotlin.isEmpty()) {
      mixed = new MixedSources(java, kotlin, classes, catalogue);
    } else if (compiled != null) {
      java.resolveAgainst(classes);
    }
  }

  Program program() {
    Program sources = mixed != null ? mixed : java;
    return compiled == null ? sources : new CombinedProgram(List.of(sources, classes));
  }

  int files() {
    return sourceFiles + (compiled == null ? 0 : compiled.files());
  }

  /** Ask last: the analysis and the search for suppressions both read further. */
  List<Problem> problems() {
    List<Problem> all = new ArrayList<>();
    if (mixed != null) {
      all.addAll(mixed.problems());
    }
    all.addAll(java.problems());
    if (compiled != null) {
      all.addAll(compiled.problems());
    }
    return all;
  }

  List<Suppression> suppressions() {
    Set<Suppression> all = new LinkedHashSet<>(java.suppressions());
    if (mixed != null) {
      all.addAll(mixed.suppressions());
    }
    if (compiled != null) {
      all.addAll(compiled.suppressions());
    }
    return List.copyOf(all);
  }

  /** The text that was analysed or, for compiled code, its source if that is at hand. */
  Optional<String> text(String path) {
    Optional<String> analysed =
        mixed != null && isKotlin(path) ? mixed.text(path) : java.text(path);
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

  /** The text is null to read the disk again. */
  void replace(Path file, @Nullable String text) {
    String path = file.toString();
    if (!files.isSource(path) || (built && isKotlin(path))) {
      return;
    }
    if (isKotlin(path)) {
      mixed = mixed != null ? mixed : new MixedSources(java, List.of(), classes, catalogue);
      mixed.put(text == null ? FileText.onDisk(file, UTF_8) : FileText.inMemory(path, text));
      return;
    }
    if (text == null) {
      java.put(file, files.encoding(path));
    } else {
      java.put(path, text);
    }
    if (mixed != null) {
      mixed.forgetResolved();
    }
  }

  void follow(ProjectFiles now) {
    ProjectFiles before = files;
    files = now;
    for (Path file : sources(before)) {
      if (!now.isSource(file.toString())) {
        remove(file.toString());
      }
    }
    List<Path> paths = sources(now);
    for (Path file : paths) {
      if (!before.isSource(file.toString())) {
        replace(file, null);
      }
    }
    sourceFiles = paths.size();
  }

  private void remove(String path) {
    if (!isKotlin(path)) {
      java.remove(path);
    }
    if (mixed != null) {
      mixed.remove(path);
    }
  }

  /** The files that are read as source. */
  private List<Path> sources(ProjectFiles project) {
    List<Path> all = new ArrayList<>(project.javaFiles());
    if (!built) {
      all.addAll(project.kotlinFiles());
    }
    return all;
  }

  private static boolean isKotlin(String path) {
    return path.endsWith(".kt");
  }

  @Override
  public void close() {
    if (compiled != null) {
      compiled.close();
    }
  }
}
