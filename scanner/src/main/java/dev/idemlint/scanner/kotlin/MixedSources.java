package dev.idemlint.scanner.kotlin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.CombinedProgram;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.kotlin.declare.KotlinText;
import dev.idemlint.scanner.source.SourceProgram;
import dev.idemlint.scanner.source.text.FileText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Java and Kotlin sources as one program, in which each language sees the other. */
public final class MixedSources implements Program {
  private final SourceProgram java;
  private final Catalogue catalogue;
  private final Map<String, KotlinText> texts = new TreeMap<>();
  private final Program compiled;
  private @Nullable KotlinProgram kotlin;

  /**
   * Looks through the Kotlin files for their words. One that cannot be read becomes one of the
   * {@link #problems}.
   *
   * @param compiled further classes that names may resolve to
   */
  public MixedSources(
      SourceProgram java, List<Path> kotlinFiles, Program compiled, Catalogue catalogue) {
    this.java = java;
    this.compiled = compiled;
    this.catalogue = catalogue;
    for (FileText text :
        kotlinFiles.parallelStream().map(file -> FileText.onDisk(file, UTF_8)).toList()) {
      texts.put(text.path(), new KotlinText(text));
    }
  }

  /** Adds a Kotlin file or replaces its text. */
  public void put(FileText text) {
    texts.put(text.path(), new KotlinText(text));
    forgetResolved();
  }

  public void remove(String path) {
    texts.remove(path);
    forgetResolved();
  }

  /** To be called when a Java file changes. Texts and syntax trees are kept. */
  public void forgetResolved() {
    kotlin = null;
  }

  private KotlinProgram kotlin() {
    if (kotlin == null) {
      kotlin = new KotlinProgram(texts.values(), java, catalogue);
      java.resolveAgainst(new CombinedProgram(List.of(kotlin, compiled)));
    }
    return kotlin;
  }

  /** The text of a Kotlin file, in which its places are counted. */
  public Optional<String> text(String path) {
    return Optional.ofNullable(texts.get(path)).map(text -> text.source().text());
  }

  /** What has gone wrong in the Kotlin files so far. Ask after the analysis. */
  public List<Problem> problems() {
    return kotlin().problems();
  }

  /** Those of the Kotlin files that spell out idemlint's name or a rule's. */
  public List<Suppression> suppressions() {
    return kotlin().suppressions();
  }

  /** Every method of the Kotlin files, for which nothing is passed over. It checks the search. */
  public List<MethodDef> allKotlinMethods() {
    return kotlin().allMethods();
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    ClassDef found = kotlin().find(name, from);
    return found != null ? found : java.find(name, from);
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    List<ClassDef> all = new ArrayList<>(kotlin().directSubtypes(type));
    all.addAll(0, java.directSubtypes(type));
    return all;
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    List<Clue> forJava = new ArrayList<>();
    clues.forEach(clue -> forJava.addAll(kotlin().asSeenFromJava(clue)));
    List<MethodDef> all = new ArrayList<>(java.search(forJava));
    all.addAll(kotlin().search(clues));
    return all;
  }
}
