package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinIndex;
import dev.idemlint.scanner.kotlin.declare.KotlinText;
import dev.idemlint.scanner.kotlin.lower.KotlinBodies;
import dev.idemlint.scanner.source.SourceProgram;
import dev.idemlint.scanner.source.index.FileIndex;
import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The Kotlin files of a project. A file is parsed only when the analysis leads into it. */
final class KotlinProgram implements Program {
  private final KotlinIndex index;
  private final FileIndex<KotlinFile> words;
  private final KotlinSearch search;

  KotlinProgram(Collection<KotlinText> texts, SourceProgram java, Catalogue catalogue) {
    index = new KotlinIndex(texts, catalogue, java.declarations(), new KotlinBodies());
    words = new FileIndex<>(index::files);
    search = new KotlinSearch(index, words, java);
  }

  List<Problem> problems() {
    List<Problem> all = new ArrayList<>();
    for (KotlinFile file : index.files()) {
      Problem problem = file.problem();
      if (problem != null) {
        all.add(problem);
      }
    }
    return all;
  }

  List<Suppression> suppressions() {
    Fragments ours = Fragments.ofSuppressions();
    List<Suppression> all = new ArrayList<>();
    for (KotlinFile file : index.files()) {
      if (file.words().hasAny(SuppressAnnotations.NAMES) && file.words().hasText(ours)) {
        all.addAll(SuppressAnnotations.in(file));
      }
    }
    return all;
  }

  List<MethodDef> allMethods() {
    List<MethodDef> all = new ArrayList<>();
    index.files().forEach(file -> file.allClasses().forEach(type -> all.addAll(type.methods())));
    return all;
  }

  /** The clues that find, in Java, what fits this one by way of Kotlin's constants and members. */
  List<Clue> asSeenFromJava(Clue clue) {
    return search.asSeenFromJava(clue);
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    return index.find(name, from == null ? "" : from.place().path());
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    return search.methods(clues);
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef parent) {
    String name = Types.simpleName(parent.name());
    // An enum's subclasses are its own entries, which do not name it.
    List<KotlinFile> files =
        parent instanceof KotlinClass own && own.is(Modifier.ENUM)
            ? List.of(own.file())
            : words.with(name, Words.Use.BUILT_ON);
    List<ClassDef> found = new ArrayList<>();
    for (KotlinFile file : files) {
      if (file.words().has(KotlinSight.outerName(parent.name()))) {
        List<KotlinClass> classes = file.allClasses();
        search.members(file).lowerLocalSubtypes(name);
        classes.addAll(new TreeMap<>(file.localClasses()).values());
        classes.stream()
            .filter(type -> type.supertypes().contains(parent.name()))
            .forEach(found::add);
      }
    }
    return found;
  }
}
