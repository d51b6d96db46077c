package dev.idemlint.cli.lsp;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.core.config.SourceKind;
import dev.idemlint.scanner.ProjectFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a project's scanner read. It tells the few file events that matter from the many that a
 * build or Git causes.
 *
 * @param sourcesAndFolders the source files and every folder above one
 */
record WatchedInputs(
    List<Path> roots,
    Configurations configurations,
    Set<Path> sourcesAndFolders,
    boolean readsClasses) {

  static WatchedInputs none(List<Path> roots) {
    return new WatchedInputs(roots, Configurations.nearest(), Set.of(), false);
  }

  static WatchedInputs of(List<Path> roots, Configurations configurations, ProjectFiles files) {
    Set<Path> paths = new HashSet<>();
    for (List<Path> sources : List.of(files.javaFiles(), files.kotlinFiles())) {
      for (Path source : sources) {
        Path path = source;
        while (path != null && paths.add(path)) {
          path = path.getParent();
        }
      }
    }
    boolean readsClasses = !files.compiled().isEmpty();
    return new WatchedInputs(roots, configurations, paths, readsClasses);
  }

  boolean have(Path path) {
    return sourcesAndFolders.contains(path);
  }

  /** Whether writing, creating or deleting that file or folder can change the findings. */
  boolean dependOn(Path path) {
    if (path.endsWith(Configuration.FILE_NAME)
        || isSettings(path)
        || configurations.all().stream().anyMatch(it -> path.equals(it.baseline()))) {
      return true;
    }
    if (Files.isDirectory(path)) {
      return have(path) || holdsCode(path);
    }
    if (Files.exists(path)) {
      return have(path) || isCode(path);
    }
    // A deleted folder is reported by its own name, and nothing says that it held class files.
    String name = String.valueOf(path.getFileName());
    return have(path) || isClass(path) || (readsClasses && !name.contains(".") && isInRoot(path));
  }

  /** A framework's settings can switch a retry on or off, and give a client its URL. */
  private boolean isSettings(Path file) {
    String path = file.toString().replace('\\', '/');
    return path.matches(".*/src/main/resources/.*\\.(yml|yaml|properties)") && isInRoot(file);
  }

  private boolean holdsCode(Path folder) {
    if (!isInRoot(folder)) {
      return false;
    }
    try (Stream<Path> below = Files.walk(folder)) {
      return below.anyMatch(this::isCode);
    } catch (IOException | UncheckedIOException e) {
      return true;
    }
  }

  private boolean isCode(Path file) {
    String name = file.toString();
    return isClass(file)
        || (OpenDocument.isSource(name)
            && roots.stream().anyMatch(root -> isVisible(root, file) && isFollowed(root, file)));
  }

  private boolean isClass(Path file) {
    return readsClasses && file.toString().endsWith(".class") && isInRoot(file);
  }

  private boolean isInRoot(Path path) {
    return roots.stream().anyMatch(root -> isVisible(root, path));
  }

  /** Saving a test, or a build's copy of a source file, costs nothing. */
  private boolean isFollowed(Path root, Path file) {
    SourceKind kind = SourceKind.MAIN;
    Path folder = root;
    for (int i = root.getNameCount(); i < file.getNameCount() - 1; i++) {
      folder = folder.resolve(file.getName(i));
      kind = kind.ofChild(folder);
    }
    return kind == SourceKind.GENERATED
        || kind.isReported(configurations.known(file.toString()).includeTests());
  }

  private static boolean isVisible(Path root, Path path) {
    if (!path.startsWith(root)) {
      return false;
    }
    for (Path name : root.relativize(path)) {
      if (name.toString().startsWith(".")) {
        return false;
      }
    }
    return true;
  }
}
