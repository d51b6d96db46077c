package dev.idemlint.maven;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/**
 * Where the modules that run one execution of a goal meet, so that the last to arrive can do the
 * work of all. An aggregator goal would not do: bound in a parent POM it still runs in each module,
 * and each time it halts all other threads of the build.
 */
final class Rendezvous {
  private final MavenSession session;
  private final List<MavenProject> expected;

  // Modules may load the plugin in different class loaders, so what they share has only JDK types.
  private final Map<String, Callable<?>> arrivals;
  private final AtomicReference<@Nullable Exception> failure;

  Rendezvous(MavenSession session, MojoExecution execution, MavenProject current) {
    this.session = session;
    // A module without this execution, or with it in another phase, may never come.
    String phase = phaseIn(current, execution);
    expected =
        session.getProjects().stream()
            .filter(project -> Objects.equals(phaseIn(project, execution), phase))
            .toList();
    String key =
        String.join(":", "idemlint", execution.getGoal(), execution.getExecutionId(), "" + phase);
    SessionData data = session.getRepositorySession().getData();
    arrivals = shared(data, key + ":arrivals", new HashMap<>());
    failure = shared(data, key + ":failure", new AtomicReference<>());
  }

  /** What to hold while using this, since modules arrive on several threads. */
  Object lock() {
    return arrivals;
  }

  void arrive(MavenProject project, Callable<?> work) {
    arrivals.put(project.getId(), work);
  }

  List<MavenProject> arrived() {
    return expected.stream().filter(project -> arrivals.containsKey(project.getId())).toList();
  }

  /** A module that a build cache has restored ends without coming, so it is not waited for. */
  long awaited() {
    return expected.stream()
        .filter(project -> !arrivals.containsKey(project.getId()))
        .filter(project -> session.getResult().getBuildSummary(project) == null)
        .count();
  }

  /** Whether the work has failed, so that no module which comes later may be published. */
  boolean hasFailed() {
    return failure.get() != null;
  }

  /**
   * Does the work of the topmost module so far: its settings count, whichever thread comes last.
   * After a failure, only repeats that failure.
   */
  void work() throws MojoExecutionException, MojoFailureException {
    if (!hasFailed()) {
      try {
        Objects.requireNonNull(arrivals.get(arrived().get(0).getId())).call();
      } catch (Exception | StackOverflowError e) {
        failure.set(e instanceof Exception exception ? exception : new IllegalStateException(e));
      }
    }
    Exception cause = failure.get();
    if (cause instanceof MojoFailureException finding) {
      throw finding;
    } else if (cause instanceof MojoExecutionException fault) {
      throw fault;
    } else if (cause != null) {
      throw new MojoExecutionException(
          "The code was not checked, because of a bug in idemlint: "
              + cause
              + ". Please report it with the output of -e. -Didemlint.skip builds without a check.",
          cause);
    }
  }

  @SuppressWarnings("unchecked")
  private static <T> T shared(SessionData data, String key, T initial) {
    data.set(key, null, initial);
    return (T) data.get(key);
  }

  /** Null if the module does not have that execution, or if all run it from the command line. */
  private static @Nullable String phaseIn(MavenProject project, MojoExecution execution) {
    Plugin plugin = project.getPlugin(execution.getPlugin().getKey());
    if (plugin == null || execution.getSource() == MojoExecution.Source.CLI) {
      return null;
    }
    for (PluginExecution declared : plugin.getExecutions()) {
      if (declared.getId().equals(execution.getExecutionId())
          && declared.getGoals().contains(execution.getGoal())) {
        String phase = declared.getPhase();
        return phase != null ? phase : execution.getMojoDescriptor().getPhase();
      }
    }
    return null;
  }
}
