package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinImports;
import dev.idemlint.scanner.kotlin.declare.KotlinIndex;
import dev.idemlint.scanner.kotlin.declare.Stubs;
import dev.idemlint.scanner.source.SourceProgram;
import dev.idemlint.scanner.source.index.FileIndex;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the Kotlin methods that may fit a clue, by the words of files and declarations alone. */
final class KotlinSearch {
  /** What one clue leads to. */
  private record Answer(Set<KotlinFunction> methods, List<Clue> constants) {}

  private final KotlinIndex index;
  private final FileIndex<KotlinFile> files;
  private final SourceProgram java;
  private final Map<Clue, Answer> answers = new HashMap<>();
  private final Map<Clue, List<Clue>> forJava = new HashMap<>();
  private final Map<Set<String>, KotlinSight> sights = new HashMap<>();
  private final Map<KotlinFile, FileMembers> members = new HashMap<>();

  KotlinSearch(KotlinIndex index, FileIndex<KotlinFile> files, SourceProgram java) {
    this.index = index;
    this.files = files;
    this.java = java;
  }

  List<MethodDef> methods(List<Clue> clues) {
    Set<KotlinFunction> all = new LinkedHashSet<>();
    clues.forEach(clue -> all.addAll(answer(clue).methods));
    List<MethodDef> sorted = new ArrayList<>(all);
    sorted.sort(Comparator.comparing(MethodDef::place));
    return sorted;
  }

  List<Clue> asSeenFromJava(Clue clue) {
    List<Clue> known = forJava.get(clue);
    if (known == null) {
      known = new ArrayList<>(answer(clue).constants);
      boolean used =
          !clue.types().isEmpty()
              && clue.members().stream()
                  .anyMatch(name -> !java.words().with(name, Words.Use.ANY).isEmpty());
      known.add(
          used ? new Clue(clue.members(), withKotlinHolders(clue.types()), clue.texts()) : clue);
      forJava.put(clue, known);
    }
    return known;
  }

  /**
   * Adds the Kotlin classes that may extend one of the types or give one out, if Java names them.
   */
  private Set<String> withKotlinHolders(Set<String> types) {
    Set<String> all = new TreeSet<>(types);
    for (IndexedFile file : sight(types).naming()) {
      if (file instanceof KotlinFile) {
        for (String name : file.topLevelNames()) {
          String simple = KotlinImports.lastPart(name);
          if (!NamingConventions.isFieldLike(simple)
              && !java.words().with(simple, Words.Use.ANY).isEmpty()) {
            all.add(name);
          }
        }
      }
    }
    return all;
  }

  private KotlinSight sight(Set<String> types) {
    return sights.computeIfAbsent(
        types, unused -> new KotlinSight(types, index, List.of(files, java.words())));
  }

  private Answer answer(Clue clue) {
    Answer answer = answers.get(clue);
    if (answer != null) {
      return answer;
    }
    answer = new Answer(new LinkedHashSet<>(), new ArrayList<>());
    answers.put(clue, answer);
    List<Clue> open = new ArrayList<>(List.of(clue));
    if (!clue.texts().isEmpty()) {
      open.addAll(java.constantsHolding(clue.texts()));
    }
    Set<Clue> followed = new HashSet<>();
    for (int i = 0; i < open.size(); i++) {
      Clue next = open.get(i);
      if (followed.add(next)) {
        follow(new KotlinLead(next, index, () -> sight(next.types())), answer, open);
      }
    }
    return answer;
  }

  FileMembers members(KotlinFile file) {
    return members.computeIfAbsent(file, FileMembers::new);
  }

  private void follow(KotlinLead lead, Answer answer, List<Clue> open) {
    List<KotlinFile> found = new ArrayList<>(lead.files(files));
    found.addAll(stubsFor(lead));
    parseSideBySide(found);
    for (KotlinFile file : found) {
      FileMembers declared = members(file);
      for (FileMembers.Piece piece : declared.fitting(lead)) {
        if (!file.isStub()) {
          answer.methods.addAll(file.attempt(() -> declared.methodsOf(piece, lead), List.of()));
          answer.methods.addAll(declared.localFunctions(piece, lead));
        }
        spread(piece, lead, answer, open);
      }
      answer.methods.addAll(declared.delegated(lead));
    }
  }

  /** Constants, aliases, inline functions and defaults stand wherever their names do. */
  private void spread(FileMembers.Piece piece, KotlinLead lead, Answer answer, List<Clue> open) {
    KotlinClass type = piece.owner();
    KtNode node = piece.isHeader() ? type.node().child(KtKind.PRIMARY_CONSTRUCTOR) : piece.node();
    boolean whole = node.says("inline") || node.says("const") || node.is(KtKind.TYPEALIAS);
    if (whole || hasFittingDefault(node, type.file(), lead)) {
      Clue uses = uses(node.name().isEmpty() ? type.node().name() : node.name(), type);
      open.add(uses);
      if (node.says("const") && !lead.clue().members().contains(node.name())) {
        answer.constants.add(new Clue(uses.members(), Set.of(type.holder().name()), Set.of()));
      }
    }
  }

  private boolean hasFittingDefault(KtNode function, KotlinFile file, KotlinLead lead) {
    for (KtNode parameter : function.child(KtKind.VALUE_PARAMETER_LIST).parts()) {
      if (parameter.says("=")
          && !file.isStub()
          && lead.testFor(file).test(members(file).words(parameter.after("=")))) {
        return true;
      }
    }
    return false;
  }

  /** The stubs of libraries that the project imports, whose inline functions may fit. */
  private List<KotlinFile> stubsFor(KotlinLead lead) {
    List<KotlinFile> found = new ArrayList<>();
    for (String library : Stubs.WITH_INLINED_CALLS) {
      Set<String> types = lead.clue().types();
      boolean concerns =
          types.isEmpty() || types.stream().anyMatch(type -> type.startsWith(library));
      if (concerns && !files.ofPackage(library).isEmpty()) {
        for (KotlinFile stub : index.stubs()) {
          if (stub.packageName().startsWith(library) && stub.words().hasAny(lead.names())) {
            found.add(stub);
          }
        }
      }
    }
    return found;
  }

  private static void parseSideBySide(List<KotlinFile> all) {
    List<KotlinFile> pending = all.stream().filter(file -> !file.text().isParsed()).toList();
    if (pending.size() > 2) {
      pending.parallelStream().forEach(KotlinFile::root);
    }
  }

  private static Clue uses(String name, KotlinClass owner) {
    return new Clue(
        Set.of(name),
        Set.of(owner.file().isStub() ? owner.file().packageName() + "." : owner.name()),
        Set.of());
  }
}
