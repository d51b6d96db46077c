package dev.idemlint.scanner.source.search;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.declare.SourceMethod;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.text.Lookahead;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the methods and subtypes that may matter, by the words of files and members alone. */
public final class SourceSearch {

  /** What one clue leads to. */
  private static final class Answer {
    final List<Lead> leads = new ArrayList<>(1);
    final Map<SourceFile, Set<MethodDef>> hits = new HashMap<>();

    void add(SourceFile file, List<Lead> fitting) {
      Set<MethodDef> found = new LinkedHashSet<>();
      for (SourceClass type : file.allClasses()) {
        addMethods(type, fitting, found);
      }
      if (!found.isEmpty()) {
        hits.put(file, found);
      }
    }
  }

  private final WordIndex index;
  private final Map<Clue, Answer> answers = new HashMap<>();
  private final Map<String, Sight> sights = new HashMap<>();

  public SourceSearch(WordIndex index) {
    this.index = index;
  }

  public List<MethodDef> methods(List<Clue> clues) {
    answer(clues);
    Map<SourceFile, Set<MethodDef>> byFile = new HashMap<>();
    for (Clue clue : clues) {
      Answer answer = Objects.requireNonNull(answers.get(clue));

      for (Map.Entry<SourceFile, Set<MethodDef>> hit : answer.hits.entrySet()) {
        byFile
            .computeIfAbsent(hit.getKey(), unused -> new LinkedHashSet<>())
            .addAll(hit.getValue());
      }
    }
    List<SourceFile> files = new ArrayList<>(byFile.keySet());
    files.sort(IndexedFile.BY_PATH);
    List<MethodDef> found = new ArrayList<>();
    List<Lookahead.Declared> unparsed = new ArrayList<>();
    for (SourceFile file : files) {
      for (MethodDef method : byFile.getOrDefault(file, Set.of())) {
        found.add(method);
        if (method instanceof SourceMethod own && own.isPending()) {
          unparsed.add(new Lookahead.Declared(own.owner().outline(), own.member()));
        }
      }
    }
    Lookahead.start(unparsed);
    return found;
  }

  /** Takes an edit that left every declaration as it was, and so all other files' answers. */
  public void replaceBodies(SourceFile before, SourceFile after) {
    sights.values().removeIf(sight -> sight.dependsOn(before) || sight.dependsOn(after));
    for (Answer answer : answers.values()) {
      answer.hits.remove(before);
      List<Lead> fitting = new ArrayList<>(answer.leads);
      fitting.removeIf(lead -> !lead.mayFit(after));
      if (!fitting.isEmpty()) {
        answer.add(after, fitting);
      }
    }
  }

  private void answer(List<Clue> clues) {
    Map<Answer, Map<SourceFile, List<Lead>>> open = new LinkedHashMap<>();
    Set<SourceFile> files = new HashSet<>();
    for (Clue clue : clues) {
      if (!answers.containsKey(clue)) {
        Answer answer = new Answer();
        answers.put(clue, answer);
        answer.leads.add(lead(clue, false));
        answer.leads.addAll(clue.texts().isEmpty() ? List.of() : constantsHolding(clue.texts()));
        Map<SourceFile, List<Lead>> candidates = candidates(answer.leads);
        open.put(answer, candidates);
        files.addAll(candidates.keySet());
      }
    }
    SideBySide.readWords(files);
    open.forEach((answer, candidates) -> candidates.forEach(answer::add));
  }

  private Map<SourceFile, List<Lead>> candidates(List<Lead> leads) {
    Map<SourceFile, List<Lead>> candidates = new LinkedHashMap<>();
    for (Lead lead : leads) {
      for (SourceFile file : lead.files(index)) {
        candidates.computeIfAbsent(file, unused -> new ArrayList<>(1)).add(lead);
      }
    }
    return candidates;
  }

  public List<ClassDef> directSubtypes(ClassDef parent) {
    String name = Types.simpleName(parent.name());
    Set<ClassDef> found = new LinkedHashSet<>();
    // An enum's subclasses are its own constants, which do not name it.
    List<SourceFile> files =
        parent instanceof SourceClass own && own.is(Modifier.ENUM)
            ? List.of(own.file())
            : Naming.filesBuildingOn(parent.name(), index);
    SideBySide.skim(files);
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
        if (member.mayDeclareSubtype(name)) {
          return true;
        }
      }
    }
    return file.outline().types().isEmpty() && WordIndex.mayInherit(file);
  }

  private static void declareLocalSubtypes(SourceClass type, String name) {
    for (Member member : type.outline().members()) {
      if (member.mayDeclareSubtype(name)) {
        for (SourceMethod method : type.body().methodsRunning(member)) {
          method.body();
        }
      }
    }
  }

  private Lead lead(Clue clue, boolean ofConstants) {
    return new Lead(clue, () -> sight(clue.types()), ofConstants);
  }

  private Sight sight(String type) {
    Sight sight = sights.get(type);
    return sight != null ? sight : sight(Set.of(type));
  }

  private Sight sight(Set<String> types) {
    String name =
        types.size() == 1 ? types.iterator().next() : String.join(" ", new TreeSet<>(types));
    Sight sight = sights.get(name);
    if (sight == null) {
      sight = new Sight(index, types, this::sight);
      sights.put(name, sight);
    }
    return sight;
  }

  private static void addMethods(SourceClass type, List<Lead> leads, Set<MethodDef> found) {
    boolean generates = type.outline().name().endsWith("Builder");
    for (Lead lead : leads) {
      if (type.is(Modifier.ABSTRACT)
          && type.outline().header().isAnnotated()
          && lead.fitsAbstract(type)) {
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
  public List<Lead> constantsHolding(Set<String> texts) {
    List<Lead> all = new ArrayList<>(List.of(lead(new Clue(Set.of(), Set.of(), texts), true)));
    Set<Member> seen = new HashSet<>();
    for (int i = 0; i < all.size(); i++) {
      Set<SourceFile> files = all.get(i).files(index);
      SideBySide.skim(files);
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
