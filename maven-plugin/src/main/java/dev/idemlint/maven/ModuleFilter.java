package dev.idemlint.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.SelectorUtils;

/**
 * Which of a module's files get findings: its own {@code skip}, {@code includes} and {@code
 * excludes}. They are read from the POM because the goal may never run in that module.
 */
record ModuleFilter(Path base, boolean skip, List<String> includes, List<String> excludes) {
  static ModuleFilter of(MavenProject project, MavenSession session, MojoExecution execution) {
    PluginSettings settings =
        new PluginSettings(
            project,
            execution.getPlugin().getKey(),
            declared -> declared.getId().equals(execution.getExecutionId()));
    return new ModuleFilter(
        Reactor.folderOf(project),
        values("skip", settings, project, session).stream().anyMatch(Boolean::parseBoolean),
        values("includes", settings, project, session),
        values("excludes", settings, project, session));
  }

  /** Whether a file below that source root may get a finding. */
  boolean accepts(Path root, Path file) {
    return !skip
        && (includes.isEmpty() || matches(includes, root, file))
        && !matches(excludes, root, file);
  }

  private boolean matches(List<String> patterns, Path root, Path file) {
    for (String pattern : patterns) {
      // As in Ant, a trailing slash stands for all that the folder holds.
      String ant =
          pattern.replace('\\', '/').replaceFirst("/$", "/**").replace('/', File.separatorChar);
      if (Stream.of(root, base)
          .filter(file::startsWith)
          .anyMatch(folder -> SelectorUtils.matchPath(ant, folder.relativize(file).toString()))) {
        return true;
      }
    }
    return false;
  }

  /** In Maven's order: the configuration, the command line, then the POM's properties. */
  private static List<String> values(
      String parameter, PluginSettings settings, MavenProject project, MavenSession session) {
    List<String> values = settings.values(parameter);
    if (values.isEmpty()) {
      String property = "idemlint." + parameter;
      String inPom = project.getProperties().getProperty(property, "");
      String ofJvm = session.getSystemProperties().getProperty(property, inPom);
      values = List.of(session.getUserProperties().getProperty(property, ofJvm));
    }
    return values.stream().flatMap(PluginSettings::split).toList();
  }
}
