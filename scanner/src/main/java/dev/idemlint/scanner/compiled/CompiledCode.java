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
import dev.idemlint.scanner.kotlin.MixedSources;
import dev.idemlint.scanner.source.SourceProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The part of a project that is read from class files: jars, folders and, on request, Kotlin. */
public final class CompiledCode implements AutoCloseable {
  private record Reading(@Nullable SourceOnDisk source, @Nullable UnreadFile failure) {}

  private final Catalogue catalogue;
  private final int kotlinFiles;
  private final Set<ClassRoot> named = new LinkedHashSet<>();
  private final NearbySources nearby = new NearbySources();

  private final Set<Path> suppressing = new TreeSet<>();

  private final List<UnreadFile> unread = new ArrayList<>();
  private final KotlinBuild build;
  private final ClassFileProgram classes;

  private CompiledCode(
      List<Path> kotlinSources,
      List<Path> binaries,
      List<Path> classFolders,
      List<Path> classPath,
      Catalogue catalogue) {
    this.catalogue = catalogue;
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
   */
  public static CompiledCode open(
      List<Path> kotlinSources,
      List<Path> binaries,
      List<Path> classFolders,
      List<Path> classPath,
      Catalogue catalogue) {
    return new CompiledCode(kotlinSources, binaries, classFolders, classPath, catalogue);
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
      return new Reading(SourceOnDisk.read(path), null);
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
    boolean sourceIsGone = type.isKotlin() && nearby.of(type) == null && nearby.knowsModuleOf(type);
    return sourceIsGone ? Use.IGNORED : Use.FOLLOWED;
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
      } else {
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
    List<Path> kotlin =
        suppressing.stream().filter(path -> path.toString().endsWith(".kt")).toList();
    List<Path> others = suppressing.stream().filter(path -> !kotlin.contains(path)).toList();
    SourceProgram java = SourceProgram.read(others, path -> UTF_8, catalogue);
    List<Suppression> all = new ArrayList<>(java.suppressions());
    if (!kotlin.isEmpty()) {
      all.addAll(new MixedSources(java, kotlin, classes, catalogue).suppressions());
    }
    return all;
  }

  @Override
  public void close() {
    classes.close();
  }
}
