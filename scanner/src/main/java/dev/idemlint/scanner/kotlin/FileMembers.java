package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.source.text.Concordance;
import dev.idemlint.scanner.source.text.KotlinSkimmer;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The declarations of one file, by their words, and the methods in which their code runs. */
final class FileMembers {
  /** A member, or all that stands before a class's braces, which is then the node. */
  record Piece(KotlinClass owner, KtNode node, Words words) {
    boolean isHeader() {
      return node.equals(owner.node());
    }
  }

  private final KotlinFile file;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<KotlinClass> delegating = new ArrayList<>();
  private final Concordance concordance;
  private final Map<KotlinClass, Map<KtNode, List<KotlinFunction>>> methods = new HashMap<>();
  private final Map<KtNode, Words> words = new HashMap<>();

  FileMembers(KotlinFile file) {
    this.file = file;
    for (KotlinClass type : file.allClasses()) {
      KtNode node = type.node();
      KtNode body = node.child(KtKind.CLASS_BODY);
      if (!type.isFacade()) {
        pieces.add(
            new Piece(
                type, node, wordsIn(node.start(), body.exists() ? body.start() : node.end())));
      }
      if (node.child(KtKind.SUPER_TYPE_LIST).child(KtKind.DELEGATED_SUPER_TYPE_ENTRY).exists()) {
        delegating.add(type);
      }
      for (KtNode member : type.body()) {
        if (!KotlinClass.isDeclaredBy(member) && !member.is(KtKind.IMPORT_LIST)) {
          pieces.add(new Piece(type, member, wordsIn(member.start(), member.end())));
        }
      }
    }
    concordance = new Concordance(pieces.stream().map(Piece::words).toList());
  }

  List<Piece> fitting(KotlinLead lead) {
    Predicate<Words> fits = lead.testFor(file);
    if (!lead.isByNameAlone()) {
      return pieces.stream().filter(piece -> fits.test(piece.words)).toList();
    }
    Set<Integer> positions = new TreeSet<>();
    for (String name : lead.namesIn(file)) {
      Arrays.stream(concordance.candidates(Words.Use.ANY.key(name))).forEach(positions::add);
    }
    return positions.stream().map(pieces::get).filter(piece -> fits.test(piece.words)).toList();
  }

  /** The methods that a piece makes fit. */
  List<KotlinFunction> methodsOf(Piece piece, KotlinLead lead) {
    KotlinClass type = piece.owner;
    List<KotlinFunction> found =
        new ArrayList<>(piece.isHeader() ? type.members().methods() : declaredBy(piece));
    found.removeIf(
        method -> piece.isHeader() ? !isInHeader(method, lead) : !runsFittingCode(method, lead));
    if (onlyDeclares(piece, lead)) {
      found.removeIf(method -> method.forwarding() == null);
    }
    if (piece.isHeader() || initialises(piece.node)) {
      found.addAll(initialisers(type));
    }
    return found;
  }

  /** A function does not use the name that it declares. Its generated overloads do. */
  private boolean onlyDeclares(Piece piece, KotlinLead lead) {
    KtNode function = piece.node;
    if (!function.is(KtKind.FUN) || !lead.names().contains(function.name())) {
      return false;
    }
    Predicate<Words> fits = lead.testFor(file);
    return function.parts().stream()
        .noneMatch(part -> !part.is(KtKind.IDENTIFIER) && fits.test(words(part)));
  }

  /** A class that delegates has methods whose names it never writes. */
  List<KotlinFunction> delegated(KotlinLead lead) {
    List<KotlinFunction> found = new ArrayList<>();
    delegating.forEach(type -> found.addAll(type.members().methods()));
    found.removeIf(method -> method.forwarding() == null || !lead.names().contains(method.name()));
    return found;
  }

  /** A local function is a method of its own, once the code around it has been lowered. */
  List<KotlinFunction> localFunctions(Piece piece, KotlinLead lead) {
    List<KotlinFunction> found = new ArrayList<>();
    KtNode code = piece.node.is(KtKind.FUN) ? piece.node.lastPart() : piece.node;
    if (!piece.isHeader() && words(code).has("fun")) {
      lower(piece);
      for (KotlinClass local : new TreeMap<>(file.localClasses()).values()) {
        KtNode node = local.node();
        boolean inside =
            local.file().equals(file) && node.start() >= code.start() && node.end() <= code.end();
        if (inside && node.is(KtKind.FUN) && lead.testFor(file).test(words(node))) {
          found.addAll(local.members().functions());
        }
      }
    }
    return found;
  }

  /** A local class is found once the code that declares it has been lowered. */
  void lowerLocalSubtypes(String supertype) {
    for (int position : concordance.candidates(Words.Use.BUILT_ON.key(supertype))) {
      Piece piece = pieces.get(position);
      if (!piece.isHeader() && piece.words.has(supertype, Words.Use.BUILT_ON)) {
        lower(piece);
      }
    }
  }

  Words words(KtNode code) {
    return words.computeIfAbsent(code, node -> wordsIn(node.start(), node.end()));
  }

  private Words wordsIn(int from, int to) {
    return KotlinSkimmer.words(file.text().source().text(), from, to);
  }

  private void lower(Piece piece) {
    declaredBy(piece).forEach(MethodDef::body);
    if (initialises(piece.node)) {
      initialisers(piece.owner).forEach(MethodDef::body);
    }
  }

  /** A companion's function may have a static twin in the class around it. */
  private List<KotlinFunction> declaredBy(Piece piece) {
    List<KotlinFunction> all = new ArrayList<>();
    for (KotlinClass type : new LinkedHashSet<>(List.of(piece.owner, piece.owner.holder()))) {
      all.addAll(
          methods
              .computeIfAbsent(type, FileMembers::byDeclaration)
              .getOrDefault(piece.node, List.of()));
    }
    return all;
  }

  private static Map<KtNode, List<KotlinFunction>> byDeclaration(KotlinClass type) {
    Map<KtNode, List<KotlinFunction>> all = new HashMap<>();
    for (KotlinFunction method : type.members().methods()) {
      all.computeIfAbsent(method.declaration(), unused -> new ArrayList<>(1)).add(method);
    }
    return all;
  }

  /** An accessor that is not written only uses its own field. */
  private static boolean runsFittingCode(KotlinFunction method, KotlinLead lead) {
    KotlinProperty property = method.property();
    return property == null
        || property.hasCode(method)
        || method.is(Modifier.ABSTRACT)
        || lead.names().contains(property.name());
  }

  /** The header gives a class its components, and its annotations count for abstract methods. */
  private static boolean isInHeader(KotlinFunction method, KotlinLead lead) {
    KotlinProperty property = method.property();
    String name = method.name();
    return (method.isGenerated() && (name.equals("copy") || name.startsWith("component")))
        || name.equals(MethodDef.CONSTRUCTOR)
        || method.is(Modifier.ABSTRACT)
        || (property != null && lead.names().contains(property.name()));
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
    if (type.isObject() || type.isFacade() || type.is(Modifier.ENUM)) {
      all.add(type.holder().members().staticInitialiser());
    }
    return all;
  }
}
