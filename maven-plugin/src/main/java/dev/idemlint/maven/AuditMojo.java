package dev.idemlint.maven;

import dev.idemlint.gate.api.Goal;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.eclipse.aether.RepositorySystem;

/**
 * Lists every payment write, with where its key comes from and what can repeat it.
 *
 * @since 0.1.0
 */
@Mojo(name = "audit", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class AuditMojo extends ReportingMojo {
  @Inject
  public AuditMojo(RepositorySystem repositories) {
    super(repositories);
  }

  @Override
  Goal goal(boolean early) {
    return new Goal.Audit(reports());
  }
}
