package dev.idemlint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.FileVisitOption.FOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.model.Build;
import org.apache.maven.project.MavenProject;

/**
 * Where a module's sources and class files are. Maven learns of some source roots only when the
 * plugin that adds them runs, so the usual such plugins' settings are read too.
 */
record ModuleLayout(MavenProject project) {
  private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
  private static final String KOTLIN = "org.jetbrains.kotlin:kotlin-maven-plugin";
  private static final String BUILD_HELPER = "org.codehaus.mojo:build-helper-maven-plugin";

  List<File> sourceRoots() {
    Build build = project.getBuild();
    List<String> roots = new ArrayList<>(project.getCompileSourceRoots());
    roots.addAll(addedRoots("main", "compile", "compile", "add-source"));
    roots.add(build.getDirectory() + "/generated-sources");
    // A module that compiles a processed copy, as with delombok, is mended in the original.
    if (resolve(build.getSourceDirectory()).startsWith(resolve(build.getDirectory()))) {
      roots.addAll(List.of("src/main/java", "src/main/lombok"));
    }
    return files(roots);
  }

  List<File> testRoots() {
    List<String> roots = new ArrayList<>(project.getTestCompileSourceRoots());
    roots.addAll(addedRoots("test", "testCompile", "test-compile", "add-test-source"));
    return files(roots);
  }

  File classes() {
    return resolve(project.getBuild().getOutputDirectory()).toFile();
  }

  boolean isCompiled() {
    return holds(List.of(classes()), name -> name.endsWith(".class"));
  }

  boolean hasSources() {
    return holds(sourceRoots(), name -> name.endsWith(".java") || name.endsWith(".kt"));
  }

  String encoding() {
    List<String> configured = setting(COMPILER, "compile", "encoding");
    // An expression that the POM leaves open is a property that nobody has set.
    return configured.isEmpty() || configured.get(0).startsWith("${")
        ? project.getProperties().getProperty("project.build.sourceEncoding", UTF_8.name())
        : configured.get(0);
  }

  private static boolean holds(List<File> folders, Predicate<String> name) {
    for (File folder : folders.stream().filter(File::exists).toList()) {
      try (Stream<Path> files = Files.walk(folder.toPath(), FOLLOW_LINKS)) {
        if (files.map(Path::toString).anyMatch(name)) {
          return true;
        }
      } catch (IOException | UncheckedIOException e) {
        // The scan then meets what cannot be read, and names it.
        return true;
      }
    }
    return false;
  }

  private List<String> addedRoots(
      String sourceSet, String javaGoal, String kotlinGoal, String helperGoal) {
    List<String> roots = new ArrayList<>(setting(COMPILER, javaGoal, "compileSourceRoots"));
    roots.addAll(setting(BUILD_HELPER, helperGoal, "sources"));
    if (project.getPlugin(KOTLIN) != null) {
      List<String> configured = setting(KOTLIN, kotlinGoal, "sourceDirs");
      roots.addAll(configured.isEmpty() ? List.of("src/" + sourceSet + "/kotlin") : configured);
    }
    return roots;
  }

  private List<String> setting(String plugin, String goal, String parameter) {
    return PluginSettings.ofGoal(project, plugin, goal).values(parameter);
  }

  private List<File> files(List<String> paths) {
    return paths.stream().map(this::resolve).distinct().map(Path::toFile).toList();
  }

  private Path resolve(String path) {
    return Reactor.folderOf(project).resolve(path).normalize();
  }
}
