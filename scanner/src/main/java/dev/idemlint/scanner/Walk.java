package dev.idemlint.scanner;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.FileFailure;
import dev.idemlint.core.config.SourceKind;
import dev.idemlint.scanner.ProjectFiles.Role;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** One pass over a request's roots that sorts what it meets into {@link ProjectFiles}. */
final class Walk {
  /** Where the walk stands: under which root and configuration, in what kind of folder. */
  private record Position(
      Root root, Configuration configuration, SourceKind kind, boolean excludesApply) {
    boolean excludes(Path path) {
      return excludesApply && configuration.excludes(path);
    }
  }

  private static final Pattern FILE_ENDING = Pattern.compile(".*\\.([A-Za-z]\\w{0,4}|properties)");

  private static final String NO_CODE =
      "holds no Java or Kotlin code to check. Name the folder that does; test source sets and build output are left out unless they are named.";

  private final ScanRequest request;
  private final ProjectFiles files;
  private final Set<Path> realPathsRead = new HashSet<>();
  private final TreeMap<Path, Position> links = new TreeMap<>();
  private final List<Path> jars = new ArrayList<>();
  private boolean metSource;
  private boolean metClassFile;

  Walk(ScanRequest request, ProjectFiles files) {
    this.request = request;
    this.files = files;
  }

  void run() throws ConfigurationException {
    for (Root root : request.roots()) {
      try {
        if (root.named() || Files.exists(root.path())) {
          enterRoot(root);
        }
      } catch (IOException e) {
        files.addProblem(root.path(), FileFailure.cause(e), true);
      }
    }
    // Links come last, so that a file that can be reached both ways keeps its real name.
    while (!links.isEmpty()) {
      Map.Entry<Path, Position> link = links.pollFirstEntry();
      follow(link.getKey(), link.getValue());
    }
    if (files.sourceCount() == 0 && files.compiled().isEmpty() && files.problems().isEmpty()) {
      for (Root root : request.roots()) {
        if (root.named()) {
          files.addProblem(root.path(), NO_CODE, true);
        }
      }
    }
  }

  private void enterRoot(Root root) throws IOException, ConfigurationException {
    Path path = root.path();
    Path real = path.toRealPath();
    SourceKind kind =
        root.named() || SourceKind.ofFile(path.resolve("A.java")) != SourceKind.GENERATED
            ? SourceKind.MAIN
            : SourceKind.GENERATED;
    Configuration configuration = request.configurations().of(path);
    Position position =
        new Position(root, configuration, kind, !root.named() || !configuration.excludes(path));
    String name = String.valueOf(path.getFileName());
    if (Files.isDirectory(real)) {
      metSource = false;
      metClassFile = false;
      jars.clear();
      list(path, real, position);
      if (metClassFile && (!metSource || name.equals("classes"))) {
        files.addCompiled(path);
      } else if (!metSource) {
        jars.stream().sorted().forEach(files::addCompiled);
      }
    } else if (Files.isRegularFile(real) && isSource(name)) {
      realPathsRead.add(real);
      files.addSource(path, root.encoding(), root.named() ? Role.NAMED : roleOf(path, position));
    } else if (Files.isRegularFile(real) && (isArchive(name) || name.endsWith(".class"))) {
      files.addCompiled(path);
    } else {
      files.addProblem(path, "not a .java or .kt file, a class file, a jar or a folder", true);
    }
  }

  private void list(Path folder, Path real, Position outer) throws ConfigurationException {
    realPathsRead.add(real);
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path entry : stream) {
        entries.add(entry);
      }
    } catch (IOException e) {
      unreadable(folder, outer, e);
    } catch (DirectoryIteratorException e) {
      unreadable(folder, outer, Objects.requireNonNull(e.getCause()));
    }
    Position position =
        entries.contains(folder.resolve(Configuration.FILE_NAME))
            ? configured(folder, outer)
            : outer;
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      if (name.startsWith(".") || name.equals("node_modules")) {
        continue;
      }
      try {
        BasicFileAttributes attributes =
            Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS);
        if (attributes.isDirectory()) {
          enterFolder(entry, real.resolve(entry.getFileName()), position);
        } else if (attributes.isRegularFile()) {
          meetFile(entry, name, position);
        } else if (attributes.isSymbolicLink() && !name.startsWith("bazel-")) {
          links.put(entry, position);
        }
      } catch (IOException e) {
        unreadable(entry, position, e);
      }
    }
  }

  /** As in Git, a folder that is excluded from above has no say of its own. */
  private Position configured(Path folder, Position outer) throws ConfigurationException {
    if (outer.kind() == SourceKind.BUILD_OUTPUT || outer.excludes(folder)) {
      return outer;
    }
    Configuration own = request.configurations().of(folder);
    return new Position(
        outer.root(), own, outer.kind(), outer.excludesApply() || !own.excludes(folder));
  }

  private void enterFolder(Path folder, Path real, Position parent) throws ConfigurationException {
    SourceKind kind = parent.kind().ofChild(folder);
    boolean wanted =
        switch (kind) {
          case MAIN, GENERATED -> true;
          case TEST -> parent.configuration().includeTests() && parent.kind().isReported(true);
          // Generated sources lie directly below the top of the build output.
          case BUILD_OUTPUT -> parent.kind() != SourceKind.BUILD_OUTPUT;
        };
    if (wanted) {
      list(
          folder,
          real,
          new Position(parent.root(), parent.configuration(), kind, parent.excludesApply()));
    }
  }

  private void meetFile(Path file, String name, Position position) {
    if (position.kind() == SourceKind.BUILD_OUTPUT) {
      return;
    }
    if (isSource(name)) {
      metSource = true;
      files.addSource(file, position.root().encoding(), roleOf(file, position));
    } else if (name.endsWith(".class")) {
      metClassFile = true;
    } else if (isArchive(name)) {
      jars.add(file);
    }
  }

  private void follow(Path link, Position position) throws ConfigurationException {
    String name = link.getFileName().toString();
    try {
      Path real = link.toRealPath();
      boolean leadsBack = position.root().path().toRealPath().startsWith(real);
      if (leadsBack || realPathsRead.contains(real)) {
        return;
      }
      if (Files.isDirectory(real)) {
        enterFolder(link, real, position);
      } else if (Files.isRegularFile(real)
          && !realPathsRead.contains(real.getParent())
          && realPathsRead.add(real)) {
        meetFile(link, name, position);
      }
    } catch (IOException e) {
      if (isSource(name) || (mayLeadToCode(link, e) && position.kind() == SourceKind.MAIN)) {
        unreadable(link, position, e);
      }
    }
  }

  /** Only its name tells what a dead link stood for. One that leads in a circle hides nothing. */
  private static boolean mayLeadToCode(Path link, IOException failure) {
    return (failure instanceof NoSuchFileException || failure instanceof AccessDeniedException)
        && !FILE_ENDING.matcher(link.getFileName().toString()).matches();
  }

  private Role roleOf(Path path, Position position) {
    if (position.excludes(path) || !request.filter().test(path)) {
      return Role.EXCLUDED;
    }
    return position.kind() == SourceKind.GENERATED ? Role.GENERATED : Role.FOUND;
  }

  private void unreadable(Path path, Position position, IOException failure) {
    if (!position.excludes(path)) {
      files.addProblem(
          path,
          (Files.isSymbolicLink(path) ? "is a link whose target " : "")
              + "cannot be read: "
              + FileFailure.cause(failure)
              + ". Make it readable, or exclude it in idemlint.toml.",
          position.kind() != SourceKind.BUILD_OUTPUT);
    }
  }

  static boolean isSource(String name) {
    return name.endsWith(".java") || name.endsWith(".kt");
  }

  private static boolean isArchive(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    return lowerCase.endsWith(".jar") || lowerCase.endsWith(".war");
  }
}
