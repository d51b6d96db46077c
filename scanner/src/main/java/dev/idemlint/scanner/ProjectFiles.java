package dev.idemlint.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.finding.Problem;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files under a request's roots, and which of them are reported on. */
public final class ProjectFiles {
  /** How a file takes part in a run, from the least to the most. */
  enum Role {
    /** Values are followed through it, and nothing is said of it. */
    EXCLUDED,
    /** It gets no finding, but must be readable. */
    GENERATED,
    /** Reported on, unless its text says that it is generated. */
    FOUND,
    NAMED
  }

  private record Source(Path path, Charset encoding, Role role) {}

  private final ScanRequest request;
  private final Map<String, Source> sources = new HashMap<>();
  private final List<Path> compiled = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  private ProjectFiles(ScanRequest request) {
    this.request = request;
  }

  public static ProjectFiles collect(ScanRequest request) throws ConfigurationException {
    ProjectFiles files = new ProjectFiles(request);
    new Walk(request, files).run();
    return files;
  }

  /** The Java sources, sorted by path. */
  public List<Path> javaFiles() {
    return endingIn(".java");
  }

  /** The Kotlin sources, sorted by path. */
  public List<Path> kotlinFiles() {
    return endingIn(".kt");
  }

  boolean isSource(String path) {
    return sources.containsKey(path);
  }

  int sourceCount() {
    return sources.size();
  }

  /** The jars, class folders and class files among the roots. */
  public List<Path> compiled() {
    return List.copyOf(compiled);
  }

  /** What the walk could not enter. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  public Charset encoding(String path) {
    Source source = sources.get(path);
    return source == null ? UTF_8 : source.encoding();
  }

  /** Whether a place with that path may get a finding, as far as its path tells. */
  public boolean isReported(String path) {
    return role(path).compareTo(Role.FOUND) >= 0;
  }

  /** A file or package that is checked on its own may lack the other half of its fault. */
  boolean isSeenInContext(String path) {
    if (role(path) != Role.FOUND) {
      return false;
    }
    for (Root root : request.roots()) {
      if (Path.of(path).startsWith(root.path()) && !isPackageFolder(root.path())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPackageFolder(Path folder) {
    return folder.toString().replace('\\', '/').matches(".*/src/[^/]+/(java|kotlin)/.+");
  }

  Role role(String path) {
    Source source = sources.get(path);
    if (source != null) {
      return source.role();
    }
    // Compiled code names sources that the walk never met.
    for (Path dependency : request.classPath()) {
      if (path.startsWith(dependency.toAbsolutePath().normalize().toString())) {
        return Role.GENERATED;
      }
    }
    return compiled.isEmpty() ? Role.GENERATED : roleBesideClasses(path);
  }

  /** The source of a named jar or class folder is excluded as it would be in a run on sources. */
  private Role roleBesideClasses(String path) {
    File file = new File(path);
    return Walk.isSource(path)
            && file.isFile()
            && request.configurations().known(path).excludes(file.toPath())
        ? Role.EXCLUDED
        : Role.NAMED;
  }

  void addSource(Path path, Charset encoding, Role role) {
    Source earlier = sources.get(path.toString());
    if (earlier == null || earlier.role().compareTo(role) < 0) {
      sources.put(path.toString(), new Source(path, encoding, role));
    }
  }

  void addCompiled(Path path) {
    if (!compiled.contains(path)) {
      compiled.add(path);
    }
  }

  void addProblem(Path path, String message, boolean matters) {
    problems.add(new Problem(path.toString(), message, matters));
  }

  private List<Path> endingIn(String extension) {
    List<String> names = new ArrayList<>(sources.keySet());
    names.removeIf(name -> !name.endsWith(extension));
    Collections.sort(names);
    List<Path> paths = new ArrayList<>(names.size());
    for (String name : names) {
      paths.add(Objects.requireNonNull(sources.get(name)).path());
    }

    return paths;
  }
}
