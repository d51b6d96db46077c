package dev.idemlint.scanner.source;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.source.declare.ClassIndex;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.index.FileIndex;
import dev.idemlint.scanner.source.resolve.TypeLookup;
import dev.idemlint.scanner.source.search.Lead;
import dev.idemlint.scanner.source.search.SourceSearch;
import dev.idemlint.scanner.source.search.WordIndex;
import dev.idemlint.scanner.source.text.FileText;
import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.Words;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plain Java sources as a program, with no build and no class path. Every file is looked through
 * once for its words; a member is parsed only when the analysis leads into it.
 */
public final class SourceProgram implements Program {
  private final ClassIndex index;
  private final WordIndex words;
  private SourceSearch search;

  private SourceProgram(Catalogue catalogue, List<FileText> texts) {
    index = new ClassIndex(catalogue);
    words = new WordIndex(index);
    search = new SourceSearch(words);
    for (FileText text : texts) {
      index.add(new SourceFile(text, index));
    }
  }

  /** A file that cannot be read becomes one of the {@link #problems}. */
  public static SourceProgram read(
      List<Path> files, Function<String, Charset> encodingOfPath, Catalogue catalogue) {
    return new SourceProgram(
        catalogue,
        files.parallelStream()
            .map(file -> FileText.onDisk(file, encodingOfPath.apply(file.toString())))
            .toList());
  }

  public static SourceProgram of(Map<String, String> textByPath, Catalogue catalogue) {
    List<FileText> texts = new ArrayList<>();
    for (Map.Entry<String, String> file : textByPath.entrySet()) {
      texts.add(FileText.inMemory(file.getKey(), file.getValue()));
    }
    return new SourceProgram(catalogue, texts);
  }

  /** Lets names in the sources resolve to other classes too, and forgets what they meant so far. */
  public void resolveAgainst(Program others) {
    for (SourceFile file : List.copyOf(index.files())) {
      if (file.isEntered()) {
        replace(file.path(), file.renewed());
      }
    }
    index.resolveAgainst(others);
    search = new SourceSearch(words);
  }

  /** The types that Java code can name. */
  public TypeLookup declarations() {
    return index;
  }

  public FileIndex<?> words() {
    return words;
  }

  /** Clues to the uses of the constants that hold one of the texts. */
  public List<Clue> constantsHolding(Set<String> texts) {
    return search.constantsHolding(texts).stream().map(Lead::clue).toList();
  }

  /**
   * Adds a file or replaces its text. Other files keep their classes, unless declarations that they
   * may use have changed.
   */
  public void put(String path, String text) {
    change(path, new SourceFile(FileText.inMemory(path, text), index));
  }

  /** Adds a file, or goes back to its text on disk. */
  public void put(Path file, Charset encoding) {
    change(file.toString(), new SourceFile(FileText.onDisk(file, encoding), index));
  }

  public void remove(String path) {
    change(path, null);
  }

  /** The text in which places are counted: decoded, and without a byte order mark. */
  public Optional<String> text(String path) {
    SourceFile file = index.file(path);
    return file == null ? Optional.empty() : Optional.of(file.text());
  }

  /** What has gone wrong so far, one for a file at most. Ask after the analysis. */
  public List<Problem> problems() {
    List<Problem> all = new ArrayList<>();
    for (SourceFile file : index.files()) {
      Problem problem = file.problem();
      if (problem != null) {
        all.add(problem);
      }
    }
    return all;
  }

  /** Every name in the file's {@code @SuppressWarnings} annotations. */
  public List<Suppression> suppressions(String path) {
    SourceFile file = index.file(path);
    return file == null ? List.of() : Suppressions.in(file);
  }

  /** The suppressions of the files that spell out idemlint's name or a rule's. */
  public List<Suppression> suppressions() {
    Fragments ours = Fragments.ofSuppressions();
    List<Suppression> all = new ArrayList<>();
    for (SourceFile file : words.with(Suppressions.ANNOTATION, Words.Use.ANY)) {
      if (file.words().hasText(ours)) {
        all.addAll(Suppressions.in(file));
      }
    }
    return all;
  }

  /** The same program, but one whose every search gives every method. It checks the pruning. */
  public Program unpruned() {
    return new UnprunedProgram(this, index);
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    if (from instanceof SourceClass own) {
      return index.find(name, own.file().path());
    }
    return index.find(name, from == null ? "" : from.place().path());
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    return search.directSubtypes(type);
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    return search.methods(clues);
  }

  private void change(String path, @Nullable SourceFile after) {
    SourceFile before = index.file(path);
    if (before != null && after != null && Dependents.declareAlike(before, after)) {
      replace(path, after);
      search.replaceBodies(before, after);
      return;
    }
    for (SourceFile dependent : Dependents.of(before, after, index.files())) {
      replace(dependent.path(), dependent.renewed());
    }
    replace(path, after);
    search = new SourceSearch(words);
  }

  private void replace(String path, @Nullable SourceFile after) {
    words.replace(index.file(path), after);
    index.remove(path);
    if (after != null) {
      index.add(after);
    }
  }
}
