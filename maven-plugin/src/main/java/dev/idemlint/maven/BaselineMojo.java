package dev.idemlint.maven;

import dev.idemlint.gate.api.Goal;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;

/**
 * Accepts today's findings, so that only new ones fail the build.
 *
 * @since 0.1.0
 */
@Mojo(name = "baseline", threadSafe = true)
public final class BaselineMojo extends ReactorMojo {
  /**
   * Only drops the entries of faults that are gone, and accepts nothing new.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.prune", defaultValue = "false")
  private boolean prune;

  @Inject
  public BaselineMojo(RepositorySystem repositories) {
    super(repositories);
  }

  @Override
  Goal goal(boolean early) {
    return new Goal.Accept(prune);
  }
}
