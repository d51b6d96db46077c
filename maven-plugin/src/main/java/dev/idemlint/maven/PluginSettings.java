package dev.idemlint.maven;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** What a module's effective POM tells a plugin, which need not have run. */
final class PluginSettings {
  private final List<ConfigurationContainer> containers = new ArrayList<>();

  /** Reads the chosen executions or, if there are none, the plugin's own configuration. */
  PluginSettings(MavenProject project, String pluginKey, Predicate<PluginExecution> chosen) {
    Plugin plugin = project.getPlugin(pluginKey);
    if (plugin == null && project.getPluginManagement() != null) {
      plugin = project.getPluginManagement().getPluginsAsMap().get(pluginKey);
    }
    if (plugin != null) {
      plugin.getExecutions().stream().filter(chosen).forEach(containers::add);
      if (containers.isEmpty()) {
        containers.add(plugin);
      }
    }
  }

  static PluginSettings ofGoal(MavenProject project, String pluginKey, String goal) {
    return new PluginSettings(project, pluginKey, execution -> execution.getGoals().contains(goal));
  }

  /** A parameter's value, or its elements if it is a list. */
  List<String> values(String parameter) {
    List<String> values = new ArrayList<>();
    for (ConfigurationContainer container : containers) {
      if (container.getConfiguration() instanceof Xpp3Dom configuration) {
        for (Xpp3Dom setting : configuration.getChildren(parameter)) {
          values.add(setting.getValue());
          for (Xpp3Dom element : setting.getChildren()) {
            values.add(element.getValue());
          }
        }
      }
    }
    values.removeIf(value -> value == null || value.isBlank());
    return values;
  }
}
