package dev.idemlint.checker.compiled;

import dev.idemlint.checker.javac.JavacFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Finds the class files of the sources that an incremental build leaves out, which may call what it
 * compiles. javac shows a plugin no output folder, and asking it for such a class could make it
 * compile a source that the build excludes. So the folder is looked for on disk.
 */
final class EarlierOutput {
  /** As deep as {@code build/classes/java/main}. */
  private static final int DEPTH = 4;

  private EarlierOutput() {}

  /** For each source root that is compiled in part, one class that is left out, and its folder. */
  static Map<String, Path> of(List<JavacFile> sources) {
    Set<Path> compiled = new HashSet<>();
    Set<Path> roots = new TreeSet<>();
    for (JavacFile source : sources) {
      compiled.add(source.path());
      roots.add(source.sourceRoot());
    }
    Map<String, Path> found = new TreeMap<>();
    for (Path root : roots) {
      List<Path> others = sourcesBelow(root, compiled);
      if (!others.isEmpty()) {
        addFirstBuilt(root, others, candidates(root), found);
      }
    }
    return found;
  }

  private static void addFirstBuilt(
      Path root, List<Path> sources, List<File> folders, Map<String, Path> found) {
    for (Path source : sources) {
      String stem = root.relativize(source).toString().replaceFirst("\\.java$", "");
      Comparator<File> byAge =
          Comparator.comparingLong(folder -> new File(folder, stem + ".class").lastModified());
      File newest = folders.stream().max(byAge).orElseThrow();
      if (new File(newest, stem + ".class").lastModified() >= source.toFile().lastModified()) {
        found.put(
            stem.replace(File.separatorChar, '.'), newest.toPath().toAbsolutePath().normalize());
        return;
      }
    }
  }

  private static List<Path> sourcesBelow(Path root, Set<Path> compiled) {
    try (Stream<Path> below = Files.walk(root)) {
      return below
          .filter(path -> path.toString().endsWith(".java") && !compiled.contains(path))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      // Sources that a tool holds in memory have no folder.
      return List.of();
    }
  }

  /** The sources' own folder, the one that the javac command names, and those in the module. */
  private static List<File> candidates(Path root) {
    List<File> folders = new ArrayList<>(List.of(root.toFile()));
    List<String> command = List.of(System.getProperty("sun.java.command", "").split(" ", -1));
    int option = command.indexOf("-d");
    if (option > 0 && option + 1 < command.size() && command.get(0).contains("javac")) {
      folders.add(new File(command.get(option + 1)));
    }
    String module = root.toString().replaceFirst("[/\\\\]src([/\\\\][^/\\\\]+){0,2}$", "");
    addFolders(new File(module), DEPTH, folders);
    return folders;
  }

  private static void addFolders(File parent, int depth, List<File> folders) {
    File[] children = depth == 0 ? null : parent.listFiles(File::isDirectory);
    if (children == null) {
      return;
    }
    for (File child : children) {
      if (!child.getName().matches("\\..*|src|node_modules")) {
        folders.add(child);
        addFolders(child, depth - 1, folders);
      }
    }
  }
}
