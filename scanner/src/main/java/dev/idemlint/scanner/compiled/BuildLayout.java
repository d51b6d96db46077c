package dev.idemlint.scanner.compiled;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where Maven and Gradle put the class files of a module's sources. */
final class BuildLayout {
  private static final List<String> BUILD_FILES =
      List.of("pom.xml", "build.gradle", "build.gradle.kts");
  private static final Set<String> OUTPUTS = Set.of("target", "build", "out", "bin");

  private BuildLayout() {}

  /** The existing class folders for the sources in a folder. */
  static List<Path> classFoldersOf(Path sources) {
    for (Path module = sources; module != null; module = module.getParent()) {
      List<Path> folders = candidates(module, sourceSet(module.relativize(sources)));
      folders.removeIf(folder -> !Files.isDirectory(folder));
      if (!folders.isEmpty() || hasBuildFile(module)) {
        return folders;
      }
    }
    return List.of();
  }

  /** The {@code src} folder of the module that built a class folder or jar. */
  static @Nullable Path sourcesOf(Path compiled) {
    for (Path folder = compiled; folder != null; folder = folder.getParent()) {
      if (OUTPUTS.contains(String.valueOf(folder.getFileName()))) {
        Path sources = folder.resolveSibling("src");
        if (Files.isDirectory(sources)) {
          return sources;
        }
      }
    }
    return null;
  }

  private static String sourceSet(Path inModule) {
    return inModule.getNameCount() > 1 && inModule.startsWith("src")
        ? inModule.getName(1).toString()
        : "main";
  }

  private static List<Path> candidates(Path module, String sourceSet) {
    boolean test = isTest(sourceSet);
    Path gradle = module.resolve("build/classes/kotlin");
    List<Path> folders = new ArrayList<>();
    folders.add(module.resolve(test ? "target/test-classes" : "target/classes"));
    folders.add(gradle.resolve(sourceSet));
    folders.add(module.resolve("build/classes/java").resolve(sourceSet));
    // Kotlin Multiplatform has a folder for each target, and Android one for each variant.
    for (Path target : children(gradle)) {
      if (!target.endsWith("main") && !target.endsWith("test")) {
        folders.add(target.resolve(test ? "test" : "main"));
      }
    }
    for (String android : List.of("tmp/kotlin-classes", "intermediates/built_in_kotlinc")) {
      for (Path variant : children(module.resolve("build").resolve(android))) {
        if (isTest(variant.getFileName().toString()) == test) {
          folders.add(variant);
        }
      }
    }
    return folders;
  }

  private static boolean isTest(String name) {
    return name.toLowerCase(Locale.ROOT).contains("test");
  }

  private static List<Path> children(Path folder) {
    File[] children = folder.toFile().listFiles();
    return children == null
        ? List.of()
        : Arrays.stream(children).map(File::toPath).sorted().toList();
  }

  private static boolean hasBuildFile(Path folder) {
    return BUILD_FILES.stream().anyMatch(name -> Files.exists(folder.resolve(name)));
  }
}
