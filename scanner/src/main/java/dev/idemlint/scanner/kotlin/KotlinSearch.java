package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinImports;
import dev.idemlint.scanner.kotlin.declare.KotlinIndex;
import dev.idemlint.scanner.kotlin.declare.KotlinMembers;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.kotlin.declare.Stubs;
import dev.idemlint.scanner.source.SourceProgram;
import dev.idemlint.scanner.source.index.FileIndex;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import dev.idemlint.scanner.source.text.KotlinSkimmer;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
  private final Map<KtNode, Words> words = new HashMap<>();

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

  private void follow(KotlinLead lead, Answer answer, List<Clue> open) {
    List<KotlinFile> found = new ArrayList<>(lead.files(files));
    found.addAll(stubsFor(lead));
    parseSideBySide(found);
    for (KotlinFile file : found) {
      for (KotlinClass type : file.allClasses()) {
        List<KotlinFunction> fitting = file.attempt(() -> fitting(type, lead), List.of());
        if (!file.isStub()) {
          answer.methods.addAll(fitting);
          fitting.forEach(method -> addLocalFunctions(method, lead, answer.methods));
        }
        for (KtNode member : type.body()) {
          spread(member, type, lead, answer, open);
        }
        if (hasFittingDefault(type.node().child(KtKind.PRIMARY_CONSTRUCTOR), type, lead)) {
          open.add(uses(type.node().name(), type));
        }
      }
    }
  }

  /** A local function is a method of its own, once the code around it has been lowered. */
  private void addLocalFunctions(
      KotlinFunction method, KotlinLead lead, Set<KotlinFunction> found) {
    KotlinClass owner = method.owner();
    boolean initialises = method.name().startsWith("<");
    if (method.isGenerated() || (!initialises && !words(method.code(), owner).has("fun"))) {
      return;
    }
    method.body();
    for (KotlinClass local : new TreeMap<>(owner.file().localClasses()).values()) {
      if (local.node().is(KtKind.FUN)
          && !local.file().isStub()
          && lead.fits(words(local.node(), local), local.file())) {
        found.addAll(local.members().functions());
      }
    }
  }

  /** The stubs of libraries that the project imports, whose inline functions may fit. */
  private List<KotlinFile> stubsFor(KotlinLead lead) {
    List<KotlinFile> found = new ArrayList<>();
    for (String library : Stubs.WITH_INLINED_CALLS) {
      if (!files.ofPackage(library).isEmpty()) {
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

  /** Constants, aliases, inline functions and defaults stand wherever their names do. */
  private void spread(
      KtNode member, KotlinClass type, KotlinLead lead, Answer answer, List<Clue> open) {
    boolean whole = member.says("inline") || member.says("const") || member.is(KtKind.TYPEALIAS);
    if ((whole && lead.fits(words(member, type), type.file()))
        || hasFittingDefault(member, type, lead)) {
      Clue uses =
          uses(member.is(KtKind.SECONDARY_CONSTRUCTOR) ? type.node().name() : member.name(), type);
      open.add(uses);
      if (member.says("const") && !lead.clue().members().contains(member.name())) {
        answer.constants.add(new Clue(uses.members(), Set.of(type.holder().name()), Set.of()));
      }
    }
  }

  private boolean hasFittingDefault(KtNode function, KotlinClass type, KotlinLead lead) {
    for (KtNode parameter : function.child(KtKind.VALUE_PARAMETER_LIST).parts()) {
      if (parameter.says("=")
          && !type.file().isStub()
          && lead.fits(words(parameter.after("="), type), type.file())) {
        return true;
      }
    }
    return false;
  }

  private static Clue uses(String name, KotlinClass owner) {
    return new Clue(
        Set.of(name),
        Set.of(owner.file().isStub() ? owner.file().packageName() + "." : owner.name()),
        Set.of());
  }

  private List<KotlinFunction> fitting(KotlinClass type, KotlinLead lead) {
    List<KotlinFunction> found = new ArrayList<>();
    KtNode node = type.node();
    boolean inHeader = !type.isFacade() && lead.fits(headerWords(type), type.file());
    Set<KtNode> members = new HashSet<>();
    for (KtNode member : type.body()) {
      if (!KotlinClass.isDeclaredBy(member) && lead.fits(words(member, type), type.file())) {
        members.add(member);
      }
    }
    boolean delegates =
        node.child(KtKind.SUPER_TYPE_LIST).child(KtKind.DELEGATED_SUPER_TYPE_ENTRY).exists();
    if (!inHeader && members.isEmpty() && !delegates && type.companion() == null) {
      return found;
    }
    for (KotlinFunction method : type.members().methods()) {
      if (members.contains(method.declaration())
          ? runsFittingCode(method, lead)
          : isImplied(method, inHeader, lead)) {
        found.add(method);
      }
    }
    if (inHeader || members.stream().anyMatch(KotlinSearch::initialises)) {
      found.addAll(initialisers(type));
    }
    return found;
  }

  /** An accessor that is not written only uses its own field. */
  private static boolean runsFittingCode(KotlinFunction method, KotlinLead lead) {
    KotlinProperty property = method.property();
    return property == null
        || property.hasCode(method)
        || method.is(Modifier.ABSTRACT)
        || lead.names().contains(property.name());
  }

  /** Whether a method that no fitting declaration gives is wanted all the same. */
  private static boolean isImplied(KotlinFunction method, boolean inHeader, KotlinLead lead) {
    if (method.form() == KotlinFunction.Form.FORWARDER) {
      return lead.names().contains(method.name())
          || (inHeader && method.name().equals(MethodDef.CONSTRUCTOR));
    }
    KotlinProperty property = method.property();
    boolean copies =
        method.isGenerated()
            && (method.name().equals("copy") || method.name().startsWith("component"));
    return inHeader
        && (copies
            || method.is(Modifier.ABSTRACT)
            || (property != null && lead.names().contains(property.name())));
  }

  private static boolean initialises(KtNode member) {
    return member.is(KtKind.CLASS_INITIALIZER)
        || member.is(KtKind.ENUM_ENTRY)
        || (member.is(KtKind.PROPERTY)
            && (member.says("=") || member.child(KtKind.PROPERTY_DELEGATE).exists()));
  }

  private static List<KotlinFunction> initialisers(KotlinClass type) {
    List<KotlinFunction> all = new ArrayList<>();
    if (!type.node().says("annotation")) {
      all.addAll(type.members().functions(MethodDef.CONSTRUCTOR));
    }
    KotlinMembers statics = type.holder().members();
    if ((type.isObject() || type.isFacade() || type.is(Modifier.ENUM))
        && statics.methods().contains(statics.staticInitialiser())) {
      all.add(statics.staticInitialiser());
    }
    return all;
  }

  /** A local class is found once the code that declares it has been lowered. */
  void lowerLocalSubtypes(KotlinClass type, String supertype) {
    for (KtNode member : type.body()) {
      if (!KotlinClass.isDeclaredBy(member)
          && words(member, type).has(supertype, Words.Use.BUILT_ON)) {
        type.members().methods().stream()
            .filter(it -> it.declaration().equals(member))
            .forEach(MethodDef::body);
        if (initialises(member)) {
          initialisers(type).forEach(MethodDef::body);
        }
      }
    }
  }

  private Words headerWords(KotlinClass type) {
    KtNode body = type.node().child(KtKind.CLASS_BODY);
    return words.computeIfAbsent(
        type.node(),
        node -> wordsIn(type, node.start(), body.exists() ? body.start() : node.end()));
  }

  private Words words(KtNode code, KotlinClass owner) {
    return words.computeIfAbsent(code, node -> wordsIn(owner, node.start(), node.end()));
  }

  private static Words wordsIn(KotlinClass owner, int from, int to) {
    return KotlinSkimmer.words(owner.file().text().source().text(), from, to);
  }
}
