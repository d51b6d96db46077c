package dev.idemlint.gradle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.gradle.api.Named;
import org.gradle.api.Project;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.compile.JavaCompile;

/** Where a project's sources and libraries are. It is asked only once the project is configured. */
record ProjectSources(Project project) {
  private static final Pattern TEST_SOURCE_SET =
      Pattern.compile("it|e2e|i?tests?([-_A-Z].*)?|.*([-_]t|T)ests?([-_A-Z].*)?");

  /** Languages that idemlint follows values through in their class files. */
  private static final List<String> OTHER_LANGUAGES = List.of("groovy", "scala");

  /** The groups of annotation processors that are no reason to compile before the analysis. */
  private static final List<String> WRITE_NO_SOURCES = List.of("dev.idemlint", "org.projectlombok");

  void describe(DescribeTask task, ProjectExtension options) {
    task.getSkip().set(options.getSkip());
    task.getIncludes().set(options.getIncludes());
    task.getExcludes().set(options.getExcludes());
    task.getEncoding().set(project.provider(this::encoding));
    task.getRoots().from((Callable<?>) () -> roots(false));
    task.getTestRoots().from((Callable<?>) () -> roots(true));
    task.getClassPath().from((Callable<?>) this::classPath);
    task.getDescriptionFile().set(project.getLayout().getBuildDirectory().file("idemlint/project"));
    // These are the tasks that generate sources.
    task.dependsOn(task.getRoots(), task.getTestRoots());
  }

  private List<Object> roots(boolean tests) {
    List<Object> roots = new ArrayList<>(kotlinRoots(tests));
    for (SourceSet set : sourceSets(tests)) {
      roots.add(set.getAllJava().getSourceDirectories());
      if (!tests && hasAnnotationProcessors(set)) {
        roots.add(set.getOutput().getGeneratedSourcesDirs());
      }
    }
    // Android keeps its source sets to itself.
    File src = project.file("src");
    if (!tests && sourceSets(false).isEmpty() && !holdsProjects(src)) {
      roots.add(src);
    }
    return roots;
  }

  private boolean holdsProjects(File folder) {
    return project.getSubprojects().stream()
        .anyMatch(other -> other.getProjectDir().toPath().startsWith(folder.toPath()));
  }

  /** The Kotlin plugin's types may be in a class loader that ours cannot see. */
  private List<FileCollection> kotlinRoots(boolean tests) {
    List<FileCollection> roots = new ArrayList<>();
    Object kotlin = project.getExtensions().findByName("kotlin");
    if (kotlin == null) {
      return roots;
    }
    for (Object set : (Iterable<?>) InvokerHelper.getProperty(kotlin, "sourceSets")) {
      if (isTest(((Named) set).getName()) == tests) {
        Object sources = InvokerHelper.getProperty(set, "kotlin");
        roots.add(((SourceDirectorySet) sources).getSourceDirectories());
      }
    }
    return roots;
  }

  private List<Object> classPath() {
    List<Object> classPath = new ArrayList<>();
    for (SourceSet set : sourceSets(false)) {
      for (String language : OTHER_LANGUAGES) {
        if (set.getExtensions().findByName(language) instanceof SourceDirectorySet sources) {
          classPath.add(sources.getClassesDirectory());
        }
      }
      classPath.add(libraries(set.getCompileClasspathConfigurationName()));
      classPath.add(libraries(set.getRuntimeClasspathConfigurationName()));
    }
    return classPath;
  }

  /** A configuration without this build's projects, which are read from their sources. */
  private FileCollection libraries(String configuration) {
    String build = project.getRootProject().getBuildTreePath();
    return project
        .getConfigurations()
        .getByName(configuration)
        .getIncoming()
        .artifactView(
            view ->
                view.componentFilter(
                    component ->
                        !(component instanceof ProjectComponentIdentifier sibling
                            && sibling.getBuild().getBuildPath().equals(build))))
        .getFiles();
  }

  private boolean hasAnnotationProcessors(SourceSet set) {
    return project
        .getConfigurations()
        .getByName(set.getAnnotationProcessorConfigurationName())
        .getAllDependencies()
        .stream()
        .anyMatch(processor -> !WRITE_NO_SOURCES.contains(String.valueOf(processor.getGroup())));
  }

  private String encoding() {
    String name =
        project.getTasks().findByName(JavaPlugin.COMPILE_JAVA_TASK_NAME)
                instanceof JavaCompile javac
            ? javac.getOptions().getEncoding()
            : null;
    return name == null ? UTF_8.name() : name;
  }

  private List<SourceSet> sourceSets(boolean tests) {
    SourceSetContainer sets = project.getExtensions().findByType(SourceSetContainer.class);
    if (sets == null) {
      return List.of();
    }
    return sets.stream().filter(set -> isTest(set.getName()) == tests).toList();
  }

  private static boolean isTest(String sourceSet) {
    return TEST_SOURCE_SET.matcher(sourceSet).matches();
  }
}
