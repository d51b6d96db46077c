package dev.idemlint.scanner.source.declare;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.CompiledDeclaration;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JdkClass;
import dev.idemlint.scanner.source.resolve.TypeLookup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds a class by its binary name: in the sources, the JDK or the class files at hand. */
public final class ClassIndex implements TypeLookup {
  private final Catalogue catalogue;
  private final Map<String, SourceFile> files = new LinkedHashMap<>();
  private final Map<String, List<SourceFile>> declaring = new HashMap<>();
  private final Map<String, Optional<Declaration>> compiledClasses = new HashMap<>();
  private final Map<String, Map<String, SourceFile>> chosen = new HashMap<>();
  private @Nullable Program compiled;
  private @Nullable List<SourceFile> sorted;

  public ClassIndex(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  Catalogue catalogue() {
    return catalogue;
  }

  public void resolveAgainst(Program program) {
    compiled = program;
    compiledClasses.clear();
  }

  /** Sorted by path. */
  public List<SourceFile> files() {
    if (sorted == null) {
      sorted = new ArrayList<>(files.values());
      sorted.sort(IndexedFile.BY_PATH);
    }
    return sorted;
  }

  public @Nullable SourceFile file(String path) {
    return files.get(path);
  }

  public void add(SourceFile file) {
    remove(file.path());
    files.put(file.path(), file);
    for (String name : file.topLevelNames()) {
      List<SourceFile> namesakes = declaring.get(name);
      if (namesakes == null) {
        namesakes = new ArrayList<>(1);
        declaring.put(name, namesakes);
      }
      namesakes.add(file);
    }
  }

  public void remove(String path) {
    sorted = null;
    chosen.clear();
    SourceFile file = files.remove(path);
    for (String name : file == null ? List.<String>of() : file.topLevelNames()) {
      List<SourceFile> namesakes = declaring.get(name);
      if (namesakes != null && namesakes.remove(file) && namesakes.isEmpty()) {
        declaring.remove(name);
      }
    }
  }

  /** Whether a source file has a top-level type of that name. */
  public boolean declares(String name) {
    return declaring.containsKey(name);
  }

  /** Whether a top-level type of that name is known to exist. No file is read to find out. */
  @Override
  public boolean exists(String name) {
    return declaring.containsKey(name)
        || JdkClass.find(name) != null
        || catalogue.knowsType(name)
        || compiledClass(name) != null;
  }

  @Override
  public @Nullable Declaration declaration(String name, String from) {
    if (!Types.isResolved(name) || Types.isArray(name)) {
      return null;
    }
    Declaration found = find(name, from);
    found = found != null ? found : JdkClass.find(name);
    return found != null ? found : compiledClass(name);
  }

  /** Of several classes with one name, gives the one whose file is nearest to {@code from}. */
  public @Nullable SourceClass find(String name, String from) {
    List<SourceFile> namesakes = declaring.get(name);
    if (namesakes != null) {
      return (namesakes.size() == 1 ? namesakes.get(0) : nearest(name, namesakes, from))
          .declared(name);
    }
    int cut = name.indexOf('$') < 0 ? -1 : name.lastIndexOf('$');
    SourceClass outer = cut <= 0 ? null : find(name.substring(0, cut), from);
    return outer == null ? null : outer.nested(name.substring(cut + 1));
  }

  private SourceFile nearest(String name, List<SourceFile> namesakes, String from) {
    return chosen
        .computeIfAbsent(from, unused -> new HashMap<>())
        .computeIfAbsent(name, unused -> IndexedFile.nearestFirst(namesakes, from).get(0));
  }

  private @Nullable Declaration compiledClass(String name) {
    if (compiled == null) {
      return null;
    }
    Optional<Declaration> known = compiledClasses.get(name);
    if (known == null) {
      ClassDef type = compiled.find(name, null);
      known = Optional.ofNullable(type == null ? null : CompiledDeclaration.of(compiled, type));
      compiledClasses.put(name, known);
    }
    return known.orElse(null);
  }
}
