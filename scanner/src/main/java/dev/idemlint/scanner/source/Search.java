package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the methods and subtypes that may matter, by the words of files and members alone. */
final class Search {
  /** A clue, with the code that can see its types. */
  private record Lead(Clue clue, Sight sight) {}

  private final ClassIndex index;
  private final Map<Set<String>, Sight> sights = new HashMap<>();

  Search(ClassIndex index) {
    this.index = index;
  }

  List<MethodDef> methods(List<Clue> clues) {
    List<Clue> all = new ArrayList<>(clues);
    for (Clue clue : clues) {
      all.addAll(constantsHolding(clue));
    }
    Set<MethodDef> found = new LinkedHashSet<>();
    for (SourceFile file : index.files()) {
      List<Lead> leads = new ArrayList<>(0);
      for (Clue clue : all) {
        if (file.words().hasText(clue.texts()) || usesMember(file, clue)) {
          leads.add(new Lead(clue, sight(clue)));
        }
      }
      for (SourceClass type : leads.isEmpty() ? List.<SourceClass>of() : file.allClasses()) {
        addMethods(type, leads, found);
      }
    }
    return List.copyOf(found);
  }

  List<ClassDef> directSubtypes(ClassDef parent) {
    String name = Types.simpleName(parent.name());
    Set<ClassDef> found = new LinkedHashSet<>();
    for (SourceFile file : index.files()) {
      if (file.words().has(name) && mayExtend(file, name)) {
        List<SourceClass> classes = file.allClasses();
        for (SourceClass type : classes) {
          if (type.outline().header().trailingWords().has(name)) {
            addIfSubtype(type, parent, found);
          }
          declareLocalSubtypes(type, name);
        }
        for (SourceClass local : new TreeMap<>(file.localClasses()).values()) {
          addIfSubtype(local, parent, found);
        }
      }
    }
    return List.copyOf(found);
  }

  /** Tells without parsing, so that a file which only uses the type is left alone. */
  private static boolean mayExtend(SourceFile file, String name) {
    List<TypeOutline> types = new ArrayList<>(file.outline().types());
    for (int i = 0; i < types.size(); i++) {
      TypeOutline type = types.get(i);
      if (type.header().trailingWords().has(name)) {
        return true;
      }
      for (Member member : type.members()) {
        if (mayDeclareSubtype(type, member, name)) {
          return true;
        }
      }
      types.addAll(type.types());
    }
    return types.isEmpty() && file.words().hasAny(List.of("extends", "implements"));
  }

  private static boolean mayDeclareSubtype(TypeOutline type, Member member, String name) {
    return member.declaresClass()
        && (member.words().has(name)
            || (member.kind() == Member.Kind.ENUM_CONSTANT && type.name().equals(name)));
  }

  private static void declareLocalSubtypes(SourceClass type, String name) {
    for (Member member : type.outline().members()) {
      if (mayDeclareSubtype(type.outline(), member, name)) {
        for (SourceMethod method : type.body().methodsRunning(member)) {
          method.body();
        }
      }
    }
  }

  private static void addIfSubtype(SourceClass type, ClassDef parent, Set<ClassDef> found) {
    if (type.supertypes().contains(parent.name())) {
      found.add(type);
    }
  }

  private Sight sight(Clue clue) {
    Sight sight = sights.get(clue.types());
    if (sight == null) {
      sight = new Sight(index, clue.types());
      sights.put(clue.types(), sight);
    }
    return sight;
  }

  private boolean usesMember(SourceFile file, Clue clue) {
    return file.words().hasAny(clue.members())
        && (sight(clue).reaches(file) || sight(clue).reaches(file.words()));
  }

  private static boolean fits(Words code, SourceFile file, List<Lead> leads) {
    for (Lead lead : leads) {
      if (code.hasText(lead.clue.texts())
          || (code.hasAny(lead.clue.members())
              && (lead.sight.reaches(file) || lead.sight.reaches(code)))) {
        return true;
      }
    }
    return false;
  }

  private static void addMethods(SourceClass type, List<Lead> leads, Set<MethodDef> found) {
    SourceFile file = type.file();
    Member header = type.outline().header();
    if (header.isAnnotated() && fits(header.leadingWords(), file, leads)) {
      found.addAll(type.methods());
    }
    // A constructor calls its superclass's, which only the header names.
    boolean inherits = fits(header.trailingWords(), file, leads);
    boolean generates = inherits || fits(Words.of(type.outline().name()), file, leads);
    if (inherits) {
      found.addAll(type.body().methods(MethodDef.CONSTRUCTOR));
    }
    for (Member member : type.outline().members()) {
      boolean delegates = member.kind() == Member.Kind.CONSTRUCTOR && generates;
      if (delegates || fits(member.words(), file, leads)) {
        found.addAll(type.body().methodsRunning(member));
        generates |= member.isField();
      }
    }
    if (generates || type.outline().name().endsWith("Builder")) {
      addGenerated(type, leads, found);
    }
  }

  private static void addGenerated(SourceClass type, List<Lead> leads, Set<MethodDef> found) {
    for (Member member : type.body().members()) {
      if (member.source().isGenerated() && fits(member.words(), type.file(), leads)) {
        found.addAll(type.body().methodsRunning(member));
      }
    }
    for (SourceClass builder : type.body().generatedClasses()) {
      addGenerated(builder, leads, found);
    }
  }

  /** Clues for the uses of the constants that hold a clue's texts, directly or through others. */
  private List<Clue> constantsHolding(Clue start) {
    List<Clue> all = new ArrayList<>(List.of(new Clue(Set.of(), Set.of(), start.texts())));
    Set<Member> seen = new HashSet<>();
    for (int i = 0; !start.texts().isEmpty() && i < all.size(); i++) {
      Clue clue = all.get(i);
      for (SourceFile file : index.files()) {
        if (file.words().hasText(clue.texts()) || usesMember(file, clue)) {
          for (SourceClass type : file.allClasses()) {
            addConstants(type, new Lead(clue, sight(clue)), seen, all);
          }
        }
      }
    }
    return all.subList(1, all.size());
  }

  private static void addConstants(SourceClass type, Lead lead, Set<Member> seen, List<Clue> all) {
    Set<String> names = new HashSet<>();
    for (Member member : type.outline().members()) {
      if (member.kind() == Member.Kind.FIELD
          && (member.says("final") || type.is(Modifier.INTERFACE))
          && member.signatureWords().has("String")
          && fits(member.words(), type.file(), List.of(lead))
          && seen.add(member)) {
        names.addAll(member.names());
      }
    }
    if (!names.isEmpty()) {
      all.add(new Clue(names, Set.of(type.name()), Set.of()));
    }
  }
}
