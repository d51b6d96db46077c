package dev.idemlint.classfile;

import dev.idemlint.classfile.lower.CompiledClass;
import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ClassRoot;
import dev.idemlint.classfile.store.UnreadFile;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Class folders and jars as a program. Nothing is opened until the engine asks. */
public final class ClassFileProgram implements Program, AutoCloseable {
  /** Where two roots have a class, a searched one counts, and then the earlier one. */
  public static final class Builder {
    private final Catalogue catalogue;
    private final Map<ClassRoot, Function<ClassEntry, Use>> searched = new LinkedHashMap<>();
    private final List<ClassRoot> followed = new ArrayList<>();
    private final List<ClassEntry> chosen = new ArrayList<>();
    private SourceLocator locator = type -> null;

    private Builder(Catalogue catalogue) {
      this.catalogue = catalogue;
    }

    /** Adds a folder, jar or class file in which sends and callers are looked for. */
    public Builder search(Path path) {
      return search(ClassRoot.at(path), type -> Use.SEARCHED);
    }

    /** Adds a root whose classes play different parts. The program closes it. */
    public Builder search(ClassRoot root, Function<ClassEntry, Use> use) {
      searched.put(root, use);
      return this;
    }

    /** Follows values into a root, and searches only the given classes of it. */
    public Builder searchAmong(ClassRoot root, List<ClassEntry> entries) {
      followed.add(root);
      chosen.addAll(entries);
      return this;
    }

    /** Adds a folder or jar that values are followed into, the catalogue's libraries aside. */
    public Builder follow(Path path) {
      followed.add(ClassRoot.at(path));
      return this;
    }

    public Builder sources(SourceLocator locator) {
      this.locator = locator;
      return this;
    }

    public ClassFileProgram build() {
      return new ClassFileProgram(
          new ClassFileRoots(catalogue, searched, followed, chosen), locator);
    }
  }

  private final ClassFileRoots roots;
  private final Classes classes;

  private ClassFileProgram(ClassFileRoots roots, SourceLocator locator) {
    this.roots = roots;
    this.classes = new Classes(roots, locator);
  }

  public static Builder builder(Catalogue catalogue) {
    return new Builder(catalogue);
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    ClassEntry entry = roots.find(name, from instanceof CompiledClass user ? user.entry() : null);
    if (entry == null) {
      roots.unread().forEach(file -> file.askedFor(name));
    }
    return classes.of(entry);
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    ClassRoot declaring = type instanceof CompiledClass own ? own.entry().root() : null;
    List<ClassDef> subtypes = new ArrayList<>();
    for (ClassEntry entry : roots.directSubtypes(type.name(), declaring)) {
      CompiledClass subtype = classes.of(entry);
      if (subtype != null) {
        subtypes.add(subtype);
      }
    }
    roots.unread().forEach(file -> file.askedForSubtypes(type.name()));
    return subtypes;
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    List<MethodDef> found = ClassFileSearch.run(roots, classes, clues);
    for (ClassRoot root : roots.all()) {
      if (roots.isSearched(root)) {
        root.unread().forEach(file -> file.askedFor(clues));
      }
    }
    return found;
  }

  /** What could not be read. Whether it matters depends on what the engine has asked for. */
  public List<Problem> problems() {
    List<Problem> all = new ArrayList<>(classes.problems());
    for (UnreadFile file : roots.unread()) {
      all.add(file.problem());
    }
    return all;
  }

  @Override
  public void close() {
    roots.all().forEach(ClassRoot::close);
  }
}
