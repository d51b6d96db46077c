package dev.idemlint.scanner.compiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.classfile.ClassFileProgram;
import dev.idemlint.classfile.Use;
import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ClassRoot;
import dev.idemlint.classfile.store.UnreadFile;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Program;
import dev.idemlint.scanner.source.SourceProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The part of a project that is read from class files: its Kotlin, and named jars and folders. */
public final class CompiledCode implements AutoCloseable {
  private record Reading(@Nullable SourceOnDisk source, @Nullable UnreadFile failure) {}

  private final Catalogue catalogue;
  private final int kotlinFiles;
  private final Set<ClassRoot> named = new LinkedHashSet<>();
  private final NearbySources nearby;
  private final boolean built;
  private final Set<Path> suppressing = new TreeSet<>();
  private final Set<Path> staleNearby = new HashSet<>();
  private final List<UnreadFile> unread = new ArrayList<>();
  private final KotlinBuild build;
  private final ClassFileProgram classes;

  private CompiledCode(
      List<Path> kotlinSources,
      List<Path> binaries,
      List<Path> classFolders,
      List<Path> classPath,
      Catalogue catalogue,
      boolean built) {
    this.catalogue = catalogue;
    this.built = built;
    this.nearby = new NearbySources(built);
    this.kotlinFiles = kotlinSources.size();
    Map<Path, ClassRoot> roots = new LinkedHashMap<>();
    binaries.forEach(path -> named.add(rootAt(path, roots)));
    if (!kotlinSources.isEmpty()) {
      (classFolders.isEmpty() ? foldersOf(kotlinSources) : classFolders)
          .forEach(path -> rootAt(path, roots));
    }
    this.build = new KotlinBuild(readAll(kotlinSources), roots.values());
    unread.addAll(build.unread());
    ClassFileProgram.Builder builder = ClassFileProgram.builder(catalogue).sources(this::locate);
    roots.values().forEach(root -> builder.search(root, this::useOf));
    classPath.forEach(builder::follow);
    this.classes = builder.build();
  }

  /**
   * Pairs the sources with their class files. Anything that goes wrong is one of the {@link
   * #problems}.
   *
   * @param binaries jars, class folders and class files that are checked whole
   * @param classFolders where the Kotlin sources were compiled to; if empty, they are looked for
   * @param classPath jars and folders that values are only followed into
   * @param built whether the build has just run, so that class files are current whatever their age
   */
  public static CompiledCode open(
      List<Path> kotlinSources,
      List<Path> binaries,
      List<Path> classFolders,
      List<Path> classPath,
      Catalogue catalogue,
      boolean built) {
    return new CompiledCode(kotlinSources, binaries, classFolders, classPath, catalogue, built);
  }

  private static ClassRoot rootAt(Path path, Map<Path, ClassRoot> roots) {
    return roots.computeIfAbsent(path.toAbsolutePath().normalize(), ClassRoot::at);
  }

  private static List<Path> foldersOf(List<Path> sources) {
    return sources.stream()
        .map(source -> source.resolveSibling(""))
        .distinct()
        .flatMap(folder -> BuildLayout.classFoldersOf(folder).stream())
        .toList();
  }

  private List<SourceOnDisk> readAll(List<Path> paths) {
    List<SourceOnDisk> sources = new ArrayList<>();
    for (Reading reading : paths.parallelStream().map(this::read).toList()) {
      if (reading.source() != null) {
        sources.add(reading.source());
        noteSuppressions(reading.source());
      } else {
        unread.add(reading.failure());
      }
    }
    return sources;
  }

  private Reading read(Path path) {
    try {
      return new Reading(SourceOnDisk.read(path, built), null);
    } catch (IOException e) {
      return new Reading(null, UnreadFile.unreadable(path.toString(), e));
    }
  }

  private void noteSuppressions(SourceOnDisk source) {
    if (source.maySuppress()) {
      suppressing.add(source.path());
    }
  }

  private Use useOf(ClassEntry entry) {
    ClassEntry type = entry.topLevel();
    if (build.sourceOf(type) != null) {
      return build.isCurrent(type) ? Use.SEARCHED : Use.IGNORED;
    }
    // The facade of functions from several files has no source of its own.
    if (named.contains(type.root()) || (type.isKotlin() && type.sourceFile() == null)) {
      return Use.SEARCHED;
    }
    return type.isKotlin() && isOutdated(type) ? Use.IGNORED : Use.FOLLOWED;
  }

  /** Whether the source of a class that is not being checked is gone, or has changed. */
  private boolean isOutdated(ClassEntry type) {
    SourceOnDisk source = nearby.of(type);
    if (source == null) {
      return nearby.knowsModuleOf(type);
    }
    if (!source.isOlderThan(type) && staleNearby.add(source.path())) {
      unread.add(source.unread(KotlinBuild.STALE));
    }
    return !source.isOlderThan(type);
  }

  private @Nullable Path locate(ClassEntry type) {
    SourceOnDisk source = build.sourceOf(type);
    if (source == null) {
      source = nearby.of(type);
    }
    if (source != null && named.contains(type.root())) {
      noteSuppressions(source);
    }
    return source == null ? null : source.path();
  }

  /** It goes after the Java sources, whose class files it may hold too. */
  public Program program() {
    return new WatchedProgram(classes, unread);
  }

  /** The Kotlin sources, and the class files of what was named. */
  public int files() {
    return kotlinFiles + named.stream().mapToInt(root -> root.entries().size()).sum();
  }

  /** Ask after the analysis. Unbuilt sources that do not matter share one note. */
  public List<Problem> problems() {
    List<Problem> all = new ArrayList<>(classes.problems());
    List<Problem> harmless = new ArrayList<>();
    for (UnreadFile file : unread) {
      Problem problem = file.problem();
      if (problem.matters()) {
        all.add(problem);
      } else if (!staleNearby.contains(Path.of(problem.path()))) {
        harmless.add(problem);
      }
    }
    if (!harmless.isEmpty()) {
      String others = harmless.size() == 1 ? "" : " (" + (harmless.size() - 1) + " more like it)";
      all.add(new Problem(harmless.get(0).path(), harmless.get(0).message() + others, false));
    }
    return all;
  }

  /** Those in the Kotlin sources, and in the sources that were found beside named class files. */
  public List<Suppression> suppressions() {
    List<Suppression> all = new ArrayList<>();
    List<Path> java = new ArrayList<>();
    for (Path path : suppressing) {
      if (path.toString().endsWith(".java")) {
        java.add(path);
        continue;
      }
      try {
        all.addAll(KotlinSuppressions.in(path.toString(), SourceOnDisk.textOf(path)));
      } catch (IOException e) {
        unread.add(UnreadFile.unreadable(path.toString(), e));
      }
    }
    if (!java.isEmpty()) {
      all.addAll(SourceProgram.read(java, path -> UTF_8, catalogue).suppressions());
    }
    return all;
  }

  @Override
  public void close() {
    classes.close();
  }
}
