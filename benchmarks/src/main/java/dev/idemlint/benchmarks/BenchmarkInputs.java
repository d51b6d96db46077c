package dev.idemlint.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.scanner.ProjectFiles;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The code and the jars that the benchmarks work on, kept in one folder. */
final class BenchmarkInputs {
  private final Path folder;
  private final Map<Path, Path> staged = new HashMap<>();

  BenchmarkInputs(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  Path folder() {
    return folder;
  }

  /** An empty folder. */
  Path fresh(String name) throws IOException {
    Path made = folder.resolve(name);
    if (Files.exists(made)) {
      try (Stream<Path> all = Files.walk(made)) {
        for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
    return Files.createDirectories(made);
  }

  /** A copy of just the Java files that idemlint reads, so that each tool gets the same. */
  Path stage(Path project) throws IOException {
    Path copy = staged.get(project);
    if (copy != null) {
      return copy;
    }
    Path from = project.toRealPath();
    copy = Files.createDirectory(fresh("project-" + staged.size()).resolve(from.getFileName()));
    for (Path file : readByIdemlint(from)) {
      Path target = copy.resolve(from.relativize(file));
      Files.createDirectories(target.getParent());
      Files.copy(file, target);
    }
    // Without the build files, a module called `build` may look like build output.
    Set<Path> read = new HashSet<>(readByIdemlint(copy));
    for (Path file : javaFiles(copy)) {
      if (!read.contains(file)) {
        Files.delete(file);
      }
    }
    if (read.isEmpty()) {
      throw new IOException(project + " holds no Java file");
    }
    staged.put(project, copy);
    return copy;
  }

  private static List<Path> readByIdemlint(Path project) throws IOException {
    ScanRequest request = ScanRequest.of(List.of(Root.named(project)), Configuration.DEFAULTS);
    try {
      return ProjectFiles.collect(request.withTests(true)).javaFiles();
    } catch (ConfigurationException e) {
      throw new IOException(e);
    }
  }

  /** The Java files of an archive. */
  Path unpack(Path archive, String name) throws IOException {
    Path target = fresh(name);
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      for (Path file : javaFiles(zip.getPath("/"))) {
        Path copy = target.resolve(file.toString().substring(1));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return target;
  }

  /** The unpacked source jar of {@code group:artifact:version}. */
  Path sources(String artifact) throws IOException {
    return unpack(jar(artifact + ":sources"), artifact.split(":", -1)[1]);
  }

  Path jar(String artifact) throws IOException {
    return Path.of(classPath(artifact).split(File.pathSeparator, -1)[0]);
  }

  /** The jars of some artifacts and of all that they need, as Maven resolves them. */
  String classPath(String... artifacts) throws IOException {
    String name = "class-path-" + Integer.toHexString(Arrays.hashCode(artifacts));
    Path list = folder.resolve(name + ".txt");
    if (!Files.exists(list)) {
      Path pom = folder.resolve(name + ".xml");
      Files.writeString(pom, Poms.of(name, "jar", Poms.dependencies(artifacts)));
      Path log = folder.resolve(name + ".log");
      ProcessCommand.of("mvn", "-B", "-q", "-f", pom, "-Dmdep.outputFile=" + list)
          .with("org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath")
          .run(folder, log, log);
    }
    return Files.readString(list).strip();
  }

  static List<Path> javaFiles(Path root) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(path -> path.toString().endsWith(".java") && Files.isRegularFile(path))
          .sorted()
          .toList();
    }
  }

  /** Such as "1,200 files, 300,000 lines". */
  static String size(List<Path> roots) throws IOException {
    long files = 0;
    for (Path root : roots) {
      files += javaFiles(root).size();
    }
    return Table.count(files) + " files, " + Table.count(lines(roots)) + " lines";
  }

  static long lines(List<Path> roots) throws IOException {
    long lines = 0;
    for (Path root : roots) {
      for (Path file : javaFiles(root)) {
        lines += Files.readString(file, ISO_8859_1).lines().count();
      }
    }
    return lines;
  }
}
