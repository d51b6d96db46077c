package dev.idemlint.classfile;

import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ClassRoot;
import dev.idemlint.classfile.store.UnreadFile;
import dev.idemlint.core.catalogue.Catalogue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which class files make up a program, and which of them a name means. */
final class ClassFileRoots {
  private final Catalogue catalogue;
  private final Map<ClassRoot, Function<ClassEntry, Use>> searched;
  private final List<ClassEntry> chosen;
  private final List<ClassRoot> all = new ArrayList<>();
  private final Map<ClassRoot, Boolean> bundlesLibraries = new HashMap<>();
  private final Map<ClassRoot, Map<String, List<ClassEntry>>> subtypes = new HashMap<>();
  private final Map<String, @Nullable ClassEntry> firstByName = new HashMap<>();
  private final Map<String, Boolean> libraries = new HashMap<>();
  private @Nullable List<ClassEntry> searchedEntries;

  ClassFileRoots(
      Catalogue catalogue,
      Map<ClassRoot, Function<ClassEntry, Use>> searched,
      List<ClassRoot> followed,
      List<ClassEntry> chosen) {
    this.chosen = List.copyOf(chosen);
    this.catalogue = catalogue;
    this.searched = new LinkedHashMap<>(searched);
    all.addAll(searched.keySet());
    all.addAll(followed);
  }

  List<ClassRoot> all() {
    return all;
  }

  Catalogue catalogue() {
    return catalogue;
  }

  boolean isLibrary(String name) {
    return libraries.computeIfAbsent(name, catalogue::isLibrary);
  }

  List<ClassEntry> searched() {
    if (searchedEntries == null) {
      searchedEntries = new ArrayList<>();
      for (ClassRoot root : searched.keySet()) {
        for (ClassEntry entry : root.entries()) {
          if (useOf(entry) == Use.SEARCHED) {
            searchedEntries.add(entry);
          }
        }
      }
      searchedEntries.addAll(chosen);
    }
    return searchedEntries;
  }

  /** Where two roots have the class, the one that holds its user comes first. */
  @Nullable ClassEntry find(String name, @Nullable ClassEntry from) {
    if (!firstByName.containsKey(name)) {
      ClassEntry first = null;
      for (int i = 0; first == null && i < all.size(); i++) {
        first = findIn(all.get(i), name);
      }
      firstByName.put(name, first);
    }
    ClassEntry first = firstByName.get(name);
    if (first == null
        || from == null
        || from.root().equals(first.root())
        || !searched.containsKey(from.root())) {
      return first;
    }
    ClassEntry near = findIn(from.root(), name);
    return near != null ? near : first;
  }

  private @Nullable ClassEntry findIn(ClassRoot root, String name) {
    if (searched.containsKey(root)) {
      root.entries();
    } else if (isLibrary(name) && !root.isFolder()) {
      // A folder is a module of the project, even if its packages look like a library's.
      return null;
    }
    ClassEntry entry = root.entry(name);
    return entry == null || useOf(entry) == Use.IGNORED ? null : entry;
  }

  /** A followed jar is indexed only for the types that it declares itself. */
  List<ClassEntry> directSubtypes(String name, @Nullable ClassRoot declaring) {
    List<ClassEntry> found = new ArrayList<>();
    for (ClassRoot root : all) {
      if (searched.containsKey(root) || root.equals(declaring) || root.isFolder()) {
        found.addAll(
            subtypes.computeIfAbsent(root, this::subtypesIn).getOrDefault(name, List.of()));
      }
    }
    for (ClassEntry entry : chosen) {
      if (entry.supertypes().contains(name) && !found.contains(entry)) {
        found.add(entry);
      }
    }
    found.removeIf(entry -> !entry.equals(find(entry.name(), entry)));
    return found;
  }

  private Map<String, List<ClassEntry>> subtypesIn(ClassRoot root) {
    Map<String, List<ClassEntry>> bySupertype = new HashMap<>();
    for (ClassEntry entry : root.entries()) {
      for (String supertype : entry.supertypes()) {
        bySupertype.computeIfAbsent(supertype, unused -> new ArrayList<>()).add(entry);
      }
    }
    return bySupertype;
  }

  List<UnreadFile> unread() {
    List<UnreadFile> files = new ArrayList<>();
    for (ClassRoot root : all) {
      files.addAll(root.unread());
    }
    return files;
  }

  boolean isSearched(ClassRoot root) {
    return searched.containsKey(root);
  }

  private Use useOf(ClassEntry entry) {
    Function<ClassEntry, Use> use = searched.get(entry.root());
    if (use == null) {
      return Use.FOLLOWED;
    }
    boolean bundled =
        bundlesLibraries.computeIfAbsent(entry.root(), this::isApplicationJar)
            && isLibrary(entry.name());
    return bundled ? Use.IGNORED : use.apply(entry);
  }

  /** In a jar with nothing but library packages, those are what the user wants checked. */
  private boolean isApplicationJar(ClassRoot root) {
    return !root.isFolder() && root.entries().stream().anyMatch(entry -> !isLibrary(entry.name()));
  }
}
