package dev.idemlint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.model.Build;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;

/**
 * Where a module's sources and class files are. Maven learns of some source roots only when the
 * plugin that adds them runs, so the usual such plugins' settings are read too.
 */
record ModuleLayout(MavenProject project, boolean includeTests) {
  private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
  private static final String KOTLIN = "org.jetbrains.kotlin:kotlin-maven-plugin";
  private static final String BUILD_HELPER = "org.codehaus.mojo:build-helper-maven-plugin";

  static boolean hasKotlin(MavenProject project) {
    return project.getPlugin(KOTLIN) != null;
  }

  List<Path> sourceRoots() {
    Build build = project.getBuild();
    List<String> roots = new ArrayList<>(project.getCompileSourceRoots());
    roots.addAll(addedRoots("main", "compile", "compile", "add-source"));
    roots.add(build.getDirectory() + "/generated-sources");
    // A module that compiles a processed copy, as with delombok, is mended in the original.
    if (resolve(build.getSourceDirectory()).startsWith(resolve(build.getDirectory()))) {
      roots.addAll(List.of("src/main/java", "src/main/lombok"));
    }
    if (includeTests) {
      roots.addAll(project.getTestCompileSourceRoots());
      roots.addAll(addedRoots("test", "testCompile", "test-compile", "add-test-source"));
    }
    return existing(roots);
  }

  List<Path> classFolders() {
    Build build = project.getBuild();
    return existing(
        includeTests
            ? List.of(build.getOutputDirectory(), build.getTestOutputDirectory())
            : List.of(build.getOutputDirectory()));
  }

  boolean isCompiled() throws IOException {
    return holds(classFolders(), name -> name.endsWith(".class"));
  }

  boolean hasSources() throws IOException {
    return holds(sourceRoots(), name -> name.endsWith(".java") || name.endsWith(".kt"));
  }

  Charset encoding() throws MojoExecutionException {
    List<String> configured = setting(COMPILER, "compile", "encoding");
    // An expression that the POM leaves open is a property that nobody has set.
    String name =
        configured.isEmpty() || configured.get(0).startsWith("${")
            ? project.getProperties().getProperty("project.build.sourceEncoding", UTF_8.name())
            : configured.get(0);
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new MojoExecutionException(
          project.getFile() + ": '" + name + "' is not a source encoding that Java knows");
    }
  }

  private static boolean holds(List<Path> folders, Predicate<String> name) throws IOException {
    for (Path folder : folders) {
      try (Stream<Path> files = Files.walk(folder)) {
        if (files.map(Path::toString).anyMatch(name)) {
          return true;
        }
      }
    }
    return false;
  }

  private List<String> addedRoots(
      String sourceSet, String javaGoal, String kotlinGoal, String helperGoal) {
    List<String> roots = new ArrayList<>(setting(COMPILER, javaGoal, "compileSourceRoots"));
    roots.addAll(setting(BUILD_HELPER, helperGoal, "sources"));
    if (hasKotlin(project)) {
      List<String> configured = setting(KOTLIN, kotlinGoal, "sourceDirs");
      roots.addAll(configured.isEmpty() ? List.of("src/" + sourceSet + "/kotlin") : configured);
    }
    return roots;
  }

  private List<String> setting(String plugin, String goal, String parameter) {
    return PluginSettings.ofGoal(project, plugin, goal).values(parameter);
  }

  private List<Path> existing(List<String> paths) {
    return paths.stream().map(this::resolve).filter(Files::exists).distinct().toList();
  }

  private Path resolve(String path) {
    return Reactor.folderOf(project).resolve(path).normalize();
  }
}
