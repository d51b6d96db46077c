package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.TypeLookup;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a qualified name declares: in the Kotlin sources, the library stubs, or else in Java.
 */
public final class KotlinIndex implements TypeLookup {
  private final Catalogue catalogue;
  private final TypeLookup java;
  private final Bodies bodies;
  private final List<KotlinFile> files = new ArrayList<>();
  private final Map<String, KotlinFile> byPath = new HashMap<>();
  private final Map<String, List<KotlinFile>> declaring = new HashMap<>();
  private final Lazy<List<KotlinFile>> stubs = new Lazy<>(this::readStubs);
  private final Map<String, List<KotlinFile>> declaringStubs = new HashMap<>();

  /** The texts are sorted by path. */
  public KotlinIndex(
      Collection<KotlinText> texts, Catalogue catalogue, TypeLookup java, Bodies bodies) {
    this.catalogue = catalogue;
    this.java = java;
    this.bodies = bodies;
    for (KotlinText text : texts) {
      KotlinFile file = new KotlinFile(text, this, false);
      files.add(file);
      byPath.put(file.path(), file);
      add(file, declaring);
    }
  }

  private static void add(KotlinFile file, Map<String, List<KotlinFile>> table) {
    for (String name : file.topLevelNames()) {
      table.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(file);
    }
  }

  private List<KotlinFile> readStubs() {
    List<KotlinFile> all = new ArrayList<>();
    for (KotlinText text : Stubs.texts()) {
      KotlinFile file = new KotlinFile(text, this, true);
      all.add(file);
      add(file, declaringStubs);
    }
    return all;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  Bodies bodies() {
    return bodies;
  }

  /** The project's files, sorted by path. */
  public List<KotlinFile> files() {
    return files;
  }

  public @Nullable KotlinFile file(String path) {
    return byPath.get(path);
  }

  public List<KotlinFile> stubs() {
    return stubs.get();
  }

  /** The project's files with a top-level declaration of that name, or else the stubs with one. */
  List<KotlinFile> declaring(String name) {
    List<KotlinFile> found = declaring.get(name);
    if (found != null) {
      return found;
    }
    stubs.get();
    return declaringStubs.getOrDefault(name, List.of());
  }

  /** A class of the project. Of several with one name, gives the nearest to {@code from}. */
  public @Nullable KotlinClass find(String name, String from) {
    return find(name, from, declaring);
  }

  private static @Nullable KotlinClass find(
      String name, String from, Map<String, List<KotlinFile>> table) {
    List<KotlinFile> namesakes = table.get(name);
    if (namesakes != null) {
      for (KotlinFile file : IndexedFile.nearestFirst(namesakes, from)) {
        KotlinClass type = file.declared(name);
        if (type != null) {
          return type;
        }
      }
    }
    int cut = name.lastIndexOf('$');
    KotlinClass outer = cut <= 0 ? null : find(name.substring(0, cut), from, table);
    if (outer == null) {
      return null;
    }
    KotlinClass member = outer.nested(name.substring(cut + 1));
    return member != null ? member : outer.file().localClasses().get(name);
  }

  @Override
  public @Nullable Declaration declaration(String name, String from) {
    if (!Types.isResolved(name) || Types.isArray(name)) {
      return null;
    }
    stubs.get();
    Declaration found = find(name, from);
    found = found != null ? found : java.declaration(name, from);
    return found != null ? found : find(name, from, declaringStubs);
  }

  @Override
  public boolean exists(String name) {
    if (KotlinTypes.builtIn(name, List.of()) != null) {
      return true;
    }
    for (KotlinFile file : declaring(name)) {
      if (file.declares(name, Words.Use.CLASS) || file.declares(name, Words.Use.ALIAS)) {
        return true;
      }
    }
    return java.exists(name);
  }

  /** The type that a qualified name stands for, which may be an alias. */
  JavaType type(String name, List<JavaType> arguments, String from) {
    JavaType builtIn = KotlinTypes.builtIn(name, arguments);
    if (builtIn != null) {
      return builtIn;
    }
    for (KotlinFile file : IndexedFile.nearestFirst(declaring(name), from)) {
      if (file.declares(name, Words.Use.ALIAS)) {
        return file.expand(file.alias(name), arguments);
      }
    }
    return JavaType.of(name).with(arguments);
  }
}
