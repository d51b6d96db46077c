package dev.idemlint.scanner.source;

import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.text.Lookahead;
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

  private final WordIndex index;
  private final Map<Set<String>, Sight> sights = new HashMap<>();

  Search(WordIndex index) {
    this.index = index;
  }

  List<MethodDef> methods(List<Clue> clues) {

    Map<SourceFile, List<Lead>> candidates = new TreeMap<>(WordIndex.BY_PATH);
    for (Clue clue : new LinkedHashSet<>(clues)) {
      List<Lead> leads = new ArrayList<>(List.of(lead(clue, false)));
      leads.addAll(constantsHolding(clue.texts()));
      for (Lead lead : leads) {
        for (SourceFile file : lead.files(index)) {
          candidates.computeIfAbsent(file, unused -> new ArrayList<>()).add(lead);
        }
      }
    }
    WordIndex.skim(candidates.keySet());
    Set<MethodDef> found = new LinkedHashSet<>();
    for (Map.Entry<SourceFile, List<Lead>> file : candidates.entrySet()) {
      for (SourceClass type : file.getKey().allClasses()) {
        addMethods(type, file.getValue(), found);
      }
    }
    List<Lookahead.Declared> unparsed = new ArrayList<>();
    for (MethodDef method : found) {
      if (method instanceof SourceMethod own && own.isPending()) {
        unparsed.add(new Lookahead.Declared(own.owner().outline(), own.member()));
      }
    }
    Lookahead.start(unparsed);
    return List.copyOf(found);
  }

  List<ClassDef> directSubtypes(ClassDef parent) {
    String name = Types.simpleName(parent.name());
    Set<ClassDef> found = new LinkedHashSet<>();
    // An enum's subclasses are its own constants, which do not name it.
    List<SourceFile> files =
        parent instanceof SourceClass own && own.is(Modifier.ENUM)
            ? List.of(own.file())
            : index.with(name, Words.Use.BUILT_ON);
    WordIndex.skim(files);
    for (SourceFile file : files) {
      if (mayExtend(file, name)) {
        List<SourceClass> classes = new ArrayList<>();
        for (SourceClass type : file.allClasses()) {
          if (type.outline().buildsOn(name)) {
            classes.add(type);
          }
          declareLocalSubtypes(type, name);
        }
        classes.addAll(new TreeMap<>(file.localClasses()).values());
        for (SourceClass type : classes) {
          if (type.supertypes().contains(parent.name())) {
            found.add(type);
          }
        }
      }
    }
    return List.copyOf(found);
  }

  /** Tells without parsing, so that a file which only creates the type is left alone. */
  private static boolean mayExtend(SourceFile file, String name) {
    for (TypeOutline type : file.outline().allTypes()) {
      if (type.buildsOn(name)) {
        return true;
      }
      for (Member member : type.members()) {
        if (mayDeclareSubtype(member, name)) {
          return true;
        }
      }
    }
    return file.outline().types().isEmpty() && WordIndex.mayInherit(file);
  }

  private static boolean mayDeclareSubtype(Member member, String name) {
    return member.declaresClass()
        && (member.kind() == Member.Kind.ENUM_CONSTANT
            || member.words().has(name, Words.Use.BUILT_ON));
  }

  private static void declareLocalSubtypes(SourceClass type, String name) {
    for (Member member : type.outline().members()) {
      if (mayDeclareSubtype(member, name)) {
        for (SourceMethod method : type.body().methodsRunning(member)) {
          method.body();
        }
      }
    }
  }

  private Lead lead(Clue clue, boolean ofConstants) {
    return new Lead(clue, new Lazy<>(() -> sight(clue.types())), ofConstants);
  }

  private Sight sight(Set<String> types) {
    return sights.computeIfAbsent(types, key -> new Sight(index, key, type -> sight(Set.of(type))));
  }

  private static void addMethods(SourceClass type, List<Lead> leads, Set<MethodDef> found) {
    boolean generates = type.outline().name().endsWith("Builder");
    for (Lead lead : leads) {
      if (type.outline().header().isAnnotated() && lead.fitsAll(type)) {
        found.addAll(type.methods());
      } else if (type.is(Modifier.ABSTRACT) && lead.fitsAbstract(type)) {
        type.methods().stream().filter(method -> method.is(Modifier.ABSTRACT)).forEach(found::add);
      }
      generates |= lead.fitsFields(type);
      if (lead.fitsConstructors(type)) {
        found.addAll(type.body().methods(MethodDef.CONSTRUCTOR));
        generates = true;
      }
    }
    for (Member member : type.outline().members()) {
      if (fits(member, type, leads)) {
        found.addAll(type.body().methodsRunning(member));
        generates |= member.isField() || member.isAnnotated();
      }
    }
    if (generates) {
      addGenerated(type, leads, found);
    }
  }

  private static void addGenerated(SourceClass type, List<Lead> leads, Set<MethodDef> found) {
    for (Member member : type.body().members()) {
      // These two read every field, and hand none on.
      boolean describes = member.name().equals("toString") || member.name().equals("hashCode");
      if (member.source().isGenerated() && !describes && fits(member, type, leads)) {
        found.addAll(type.body().methodsRunning(member));
      }
    }
    for (SourceClass builder : type.body().generatedClasses()) {
      addGenerated(builder, leads, found);
    }
  }

  private static boolean fits(Member member, SourceClass type, List<Lead> leads) {
    for (Lead lead : leads) {
      if (lead.fits(member, type)) {
        return true;
      }
    }
    return false;
  }

  /** Leads to the uses of the constants that hold the texts, directly or through others. */
  private List<Lead> constantsHolding(Set<String> texts) {
    List<Lead> all = new ArrayList<>(List.of(lead(new Clue(Set.of(), Set.of(), texts), true)));
    Set<Member> seen = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      Set<SourceFile> files = all.get(i).files(index);
      WordIndex.skim(files);
      for (SourceFile file : files) {
        for (SourceClass type : file.allClasses()) {
          Set<String> names = new HashSet<>();
          for (Member member : type.outline().members()) {
            if (mayBeText(member, type) && all.get(i).fits(member, type) && seen.add(member)) {
              names.addAll(member.names());
            }
          }
          if (!names.isEmpty()) {
            all.add(lead(new Clue(names, Set.of(type.name()), Set.of()), true));
          }
        }
      }
    }
    return all.subList(1, all.size());
  }

  private static boolean mayBeText(Member member, SourceClass type) {
    return member.kind() == Member.Kind.FIELD
        && member.hasCode()
        && (member.says("final") || type.is(Modifier.INTERFACE))
        && member.signatureWords().has("String");
  }
}
