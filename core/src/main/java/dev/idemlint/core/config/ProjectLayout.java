package dev.idemlint.core.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The folder conventions of Maven, Gradle, Ant and the IDEs. A name alone never decides: a package
 * may be called {@code test}, {@code build} or {@code target}, and skipping it would hide findings.
 */
final class ProjectLayout {
  private static final List<String> BUILD_FILES =
      List.of(
          "pom.xml",
          "build.gradle",
          "build.gradle.kts",
          "settings.gradle",
          "settings.gradle.kts",
          "build.xml",
          "build.sbt",
          ".classpath");
  private static final List<String> LANGUAGES = List.of("java", "kotlin");
  private static final Path RESOURCES = Path.of("src", "main", "resources");
  private static final Set<String> OUTPUT_NAMES = Set.of("target", "build", "out", "bin");
  private static final List<String> OUTPUT_CONTENT =
      List.of("classes", "generated", "generated-sources", "production", "maven-status");
  private static final Pattern TEST_NAME =
      Pattern.compile("it|e2e|i?tests?([-_A-Z0-9].*)?|.*([-_]t|T)ests?([-_A-Z].*)?");
  private static final Pattern GENERATED_NAME =
      Pattern.compile("gen|generated([-_A-Z].*)?|.*[-_]gen(erated)?");

  private static final Set<String> INVOKER_NAMES = Set.of("it", "test");
  private static final int GROUP_DEPTH = 6;

  private ProjectLayout() {}

  /** The kind of a folder that lies in production code. */
  static SourceKind kindOf(Path folder) {
    String name = nameOf(folder);
    Path parent = folder.resolve("..").normalize();
    if (OUTPUT_NAMES.contains(name)) {
      boolean output =
          holdsAny(parent, BUILD_FILES)
              || Files.isDirectory(parent.resolve("src"))
              || holdsAny(folder, OUTPUT_CONTENT);
      return output
              && !isModule(folder)
              && !isPackage(folder)
              && (isOwnedByBuild(name, parent) || !groupsModules(folder, GROUP_DEPTH))
          ? SourceKind.BUILD_OUTPUT
          : SourceKind.MAIN;
    }
    if (folder.endsWith(RESOURCES) && !isPackage(folder)) {
      // A build copies these, such as an archetype's templates, and compiles none.
      return SourceKind.BUILD_OUTPUT;
    }
    if (TEST_NAME.matcher(name).matches()) {
      // The projects in src/it are those of Maven's invoker.
      boolean test =
          isSourceSet(folder, parent)
              && ((nameOf(parent).equals("src") && INVOKER_NAMES.contains(name))
                  || !groupsModules(folder, GROUP_DEPTH));
      return test ? SourceKind.TEST : SourceKind.MAIN;
    }
    if (GENERATED_NAME.matcher(name).matches()) {
      return isSourceSet(folder, parent) && !groupsModules(folder, GROUP_DEPTH)
          ? SourceKind.GENERATED
          : SourceKind.MAIN;
    }
    return SourceKind.MAIN;
  }

  /** The kind of a folder that lies in build output. */
  static SourceKind kindInBuildOutput(Path folder) {
    String name = nameOf(folder);
    if (!name.startsWith("generated")) {
      return SourceKind.BUILD_OUTPUT;
    }
    return name.contains("test") ? SourceKind.TEST : SourceKind.GENERATED;
  }

  /**
   * The nearest folder above a file that has a build file or a {@code src} folder leading to it. A
   * project that itself lies in another's {@code target} or {@code src/it} is still a project.
   */
  static Path moduleOf(Path file) {
    Path below = file;
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      if (holdsAny(folder, BUILD_FILES) || (nameOf(below).equals("src") && !isPackage(below))) {
        return folder;
      }
      below = folder;
    }
    return file;
  }

  /** Whether it stands where source sets do: in {@code src}, beside it or in {@code src/main}. */
  private static boolean isSourceSet(Path folder, Path parent) {
    if (nameOf(parent).equals("src") && holdsAny(folder, LANGUAGES)) {
      return true;
    }
    boolean placed =
        nameOf(parent).equals("src")
            || parent.endsWith(Path.of("src", "main"))
            || Files.isDirectory(parent.resolve("src"))
            || parent.toString().contains("generated");
    return placed && !isModule(folder) && !isPackage(folder);
  }

  private static boolean isModule(Path folder) {
    return holdsAny(folder, BUILD_FILES) || Files.isDirectory(folder.resolve("src/main"));
  }

  /** A clean deletes these, so nobody keeps a module there. */
  private static boolean isOwnedByBuild(String name, Path parent) {
    return name.equals("target")
        ? holdsAny(parent, List.of("pom.xml", "build.sbt"))
        : name.equals("build") && holdsAny(parent, List.of("build.gradle", "build.gradle.kts"));
  }

  /** Whether a module lies below the folder, as in {@code adapters/out/stripe}. */
  private static boolean groupsModules(Path folder, int depth) {
    File[] children = folder.toFile().listFiles(File::isDirectory);
    if (children == null || depth == 0) {
      return false;
    }
    for (File child : children) {
      String name = child.getName();
      if (name.startsWith(".") || name.equals("resources") || LANGUAGES.contains(name)) {
        continue;
      }
      if (new File(child, "src").isDirectory() || groupsModules(child.toPath(), depth - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the first source file below the folder has the folder in its package's name. */
  private static boolean isPackage(Path folder) {
    try (Stream<Path> below =
        Files.find(
            folder, 12, (path, attributes) -> isSource(path), FileVisitOption.FOLLOW_LINKS)) {
      Optional<Path> source = below.findFirst();
      if (source.isEmpty()) {
        return false;
      }
      StringBuilder name = new StringBuilder(nameOf(folder));
      for (int i = folder.getNameCount(); i < source.get().getNameCount() - 1; i++) {
        name.append('.').append(source.get().getName(i));
      }
      return Pattern.compile("\\bpackage\\s+(\\S+\\.)?" + Pattern.quote(name.toString()) + "[;\\s]")
          .matcher(Files.readString(source.get(), ISO_8859_1))
          .find();
    } catch (IOException | UncheckedIOException e) {
      // Taken for production code, the unreadable part is met again and reported.
      return true;
    }
  }

  static boolean isSource(Path path) {
    String name = nameOf(path);
    return name.endsWith(".java") || name.endsWith(".kt");
  }

  private static boolean holdsAny(Path folder, List<String> names) {
    for (String name : names) {
      if (folder.resolve(name).toFile().exists()) {
        return true;
      }
    }
    return false;
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }
}
