package dev.idemlint.checker.compiled;

import dev.idemlint.checker.javac.JavacProgram;
import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ClassRoot;
import dev.idemlint.core.catalogue.Catalogue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;

/**
 * The class files that a compilation can lead to, found through constant pools. A folder holds the
 * project's own code, so all of it counts. The catalogue's libraries are not entered.
 */
final class ReachableClassFiles {
  /** A folder or jar that was entered, with the classes that were reached in it. */
  record Part(Path path, ClassRoot root, List<ClassEntry> reached) {}

  private final ClassLocator locator;
  private final JavacProgram compiling;
  private final Catalogue catalogue;
  private final Map<Path, Part> parts = new LinkedHashMap<>();
  private final Map<String, List<Part>> rootsByPackage = new HashMap<>();
  private final Set<String> seen = new HashSet<>();
  private final Deque<ClassEntry> pending = new ArrayDeque<>();

  ReachableClassFiles(
      ClassLocator locator,
      JavacProgram compiling,
      Map<String, Path> earlier,
      Catalogue catalogue) {
    this.locator = locator;
    this.compiling = compiling;
    this.catalogue = catalogue;
    for (TypeElement type : compiling.outsideClasses()) {
      Path root = locator.rootOf(type);
      String name = compiling.symbols().nameOf(type);
      // A module of the project may have packages that look like a library's.
      if (root != null && (!catalogue.isLibrary(name) || Files.isDirectory(root))) {
        addFrom(open(root), name);
      }
    }
    earlier.forEach(
        (name, folder) -> {
          if (!seen.contains(name)) {
            open(folder);
          }
        });
    while (!pending.isEmpty()) {
      ClassEntry entry = pending.remove();
      entry.supertypes().forEach(this::add);
      entry
          .pool()
          .uses(
              (owner, member) -> {
                add(owner);
                return false;
              });
    }
  }

  Collection<Part> parts() {
    return parts.values();
  }

  private void add(String name) {
    if (seen.contains(name)) {
      return;
    }
    if (name.startsWith("[") || name.startsWith("java.") || catalogue.isLibrary(name)) {
      seen.add(name);
      return;
    }
    // Asking javac makes it load the class, so the package's known homes are tried first.
    for (Part part : homesOf(name)) {
      if (part.root().entry(name) != null) {
        addFrom(part, name);
        return;
      }
    }
    Path root = compiling.declares(name) ? null : locator.rootOf(name);
    if (root != null) {
      addFrom(open(root), name);
    }
    seen.add(name);
  }

  private void addFrom(Part part, String name) {
    // An incremental build may have left the old class file of a class that it compiles.
    ClassEntry entry = seen.add(name) && !compiling.declares(name) ? part.root().entry(name) : null;
    if (entry != null) {
      part.reached().add(entry);
      pending.add(entry);
      if (!homesOf(name).contains(part)) {
        homesOf(name).add(part);
      }
    }
  }

  private List<Part> homesOf(String name) {
    String inPackage = name.substring(0, name.lastIndexOf('.') + 1);
    return rootsByPackage.computeIfAbsent(inPackage, unused -> new ArrayList<>(1));
  }

  private Part open(Path path) {
    Part part = parts.get(path);
    if (part == null) {
      ClassRoot root = ClassRoot.at(path);
      part = new Part(path, root, new ArrayList<>());
      parts.put(path, part);
      for (ClassEntry entry : root.isFolder() ? root.entries() : List.<ClassEntry>of()) {
        addFrom(part, entry.name());
      }
    }
    return part;
  }
}
