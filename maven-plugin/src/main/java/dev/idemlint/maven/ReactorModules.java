package dev.idemlint.maven;

import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.ModuleOptions;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/**
 * Describes all modules to the gate. A module outside the run is read from its sources too: its
 * class files may be stale, and have lost their suppressions.
 */
record ReactorModules(Reactor reactor, MojoExecution execution, Libraries libraries) {
  /** Whether none of the modules that this run answers for wants findings. */
  boolean areAllSkipped() {
    return reactor.selected().stream().allMatch(project -> options(project).skip());
  }

  List<BuildModule> describe(Map<MavenProject, List<File>> jars) {
    List<BuildModule> modules = new ArrayList<>();
    for (MavenProject project : reactor.all()) {
      modules.add(describe(project, jars.getOrDefault(project, List.of())));
    }
    return modules;
  }

  private BuildModule describe(MavenProject project, List<File> jars) {
    ModuleLayout layout = new ModuleLayout(project);
    boolean outside = !reactor.session().getProjects().contains(project);
    boolean hasSources = layout.hasSources();
    List<File> classPath = new ArrayList<>();
    if (outside && !layout.isCompiled()) {
      libraries.installed(project).ifPresent(classPath::add);
    } else if (!outside && !hasSources) {
      // It is written in another language, such as Groovy.
      classPath.add(layout.classes());
    }
    classPath.addAll(jars);
    return new BuildModule(
        Reactor.folderOf(project).toFile(),
        layout.encoding(),
        outside && !hasSources ? List.of(layout.classes()) : layout.sourceRoots(),
        layout.testRoots(),
        classPath,
        options(project),
        reactor.selected().contains(project));
  }

  /** They are read from the POM, because the goal may never run in that module. */
  private ModuleOptions options(MavenProject project) {
    return new ModuleOptions(
        values("skip", project).stream().map(String::strip).anyMatch(Boolean::parseBoolean),
        values("includes", project),
        values("excludes", project));
  }

  /** In Maven's order: the configuration, the command line, then the POM's properties. */
  private List<String> values(String parameter, MavenProject project) {
    List<String> configured =
        new PluginSettings(
                project,
                execution.getPlugin().getKey(),
                declared -> declared.getId().equals(execution.getExecutionId()))
            .values(parameter);
    if (!configured.isEmpty()) {
      return configured;
    }
    MavenSession session = reactor.session();
    String property = "idemlint." + parameter;
    String inPom = project.getProperties().getProperty(property, "");
    String ofJvm = session.getSystemProperties().getProperty(property, inPom);
    return List.of(session.getUserProperties().getProperty(property, ofJvm));
  }
}
