package dev.idemlint.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.project.MavenProject;

/** What the user asked Maven to build. */
record Reactor(MavenSession session) {
  static Path folderOf(MavenProject project) {
    return project.getBasedir().toPath().toAbsolutePath().normalize();
  }

  static boolean hasCode(MavenProject project) {
    return !project.getPackaging().equals("pom");
  }

  /** The project that Maven was started on, even if {@code -pl} leaves it out. */
  MavenProject top() {
    File pom = session.getRequest().getPom();
    return all().stream()
        .filter(project -> pom != null && samePath(project.getFile(), pom))
        .findFirst()
        .orElseGet(session::getTopLevelProject);
  }

  /** A path that starts at the top project. */
  File resolve(String path) {
    return folderOf(top()).resolve(path).normalize().toFile();
  }

  /** All modules, whether or not they are built in this run. */
  List<MavenProject> all() {
    return session.getAllProjects();
  }

  /**
   * The modules that this run answers for. A gate that fails in the last module makes Maven advise
   * resuming from there, which must not pass with the fault still in an earlier one.
   */
  List<MavenProject> selected() {
    return isResumed() ? all() : session.getProjects();
  }

  /** The selected modules, and those of this build that they depend on. */
  List<MavenProject> selectedAndUpstream() {
    Map<String, MavenProject> byName = new HashMap<>();
    all().forEach(it -> byName.put(it.getGroupId() + ":" + it.getArtifactId(), it));
    List<MavenProject> needed = new ArrayList<>(selected());
    for (int i = 0; i < needed.size(); i++) {
      for (Dependency dependency : needed.get(i).getDependencies()) {
        MavenProject module =
            byName.get(dependency.getGroupId() + ":" + dependency.getArtifactId());
        if (module != null && !needed.contains(module)) {
          needed.add(module);
        }
      }
    }
    return needed;
  }

  boolean publishes() {
    List<String> goals =
        session.getGoals().isEmpty()
            ? List.of(String.valueOf(top().getDefaultGoal()).split("\\s+", -1))
            : session.getGoals();
    return goals.contains("install") || goals.contains("deploy");
  }

  private boolean isResumed() {
    MavenExecutionRequest request = session.getRequest();
    try {
      return request.getResumeFrom() != null
          || (boolean) MavenExecutionRequest.class.getMethod("isResume").invoke(request);
    } catch (ReflectiveOperationException beforeMaven4) {
      return false;
    }
  }

  private static boolean samePath(File a, File b) {
    return a.toPath().toAbsolutePath().normalize().equals(b.toPath().toAbsolutePath().normalize());
  }
}
