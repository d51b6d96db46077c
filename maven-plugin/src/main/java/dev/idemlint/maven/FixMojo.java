package dev.idemlint.maven;

import dev.idemlint.gate.api.Goal;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;

/**
 * Applies the fixes that are safe, and lists the findings that are left.
 *
 * @since 0.1.0
 */
@Mojo(name = "fix", threadSafe = true)
public final class FixMojo extends ReactorMojo {
  /**
   * Shows the fixes as a diff, and changes no file.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.diff", defaultValue = "false")
  private boolean diff;

  @Inject
  public FixMojo(RepositorySystem repositories) {
    super(repositories);
  }

  @Override
  Goal goal(boolean early) {
    return new Goal.Fix(diff);
  }
}
