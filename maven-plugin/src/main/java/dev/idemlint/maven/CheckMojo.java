package dev.idemlint.maven;

import dev.idemlint.gate.api.Goal;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/**
 * Fails the build when a retry can charge a customer twice. All modules are checked as one program.
 *
 * @since 0.1.0
 */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends ReportingMojo {
  private static final String BUILD_CACHE = "org/apache/maven/buildcache/CacheController.class";

  /**
   * The lowest severity that fails the build: error or warning.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.failOn", defaultValue = "error")
  private String failOn = "error";

  /**
   * If false, findings are only logged. Code that could not be analysed still fails the build.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.failOnViolation", defaultValue = "true")
  private boolean failOnViolation;

  @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
  @SuppressWarnings("NullAway.Init") // Maven sets it.
  private PluginDescriptor plugin;

  @Inject
  public CheckMojo(RepositorySystem repositories) {
    super(repositories);
  }

  /**
   * Maven publishes each module before it builds the next, and under a build cache the last module
   * may never come. So the first module with code then checks the sources of all.
   */
  @Override
  boolean isDueEarly(MavenProject module, List<MavenProject> earlier) {
    return (reactor().publishes() || hasBuildCache())
        && Reactor.hasCode(module)
        && earlier.stream().noneMatch(Reactor::hasCode);
  }

  private boolean hasBuildCache() {
    return plugin.getClassRealm().getWorld().getRealms().stream()
        .anyMatch(realm -> realm.findResource(BUILD_CACHE) != null);
  }

  @Override
  Goal goal(boolean early) {
    return new Goal.Check(failOn, failOnViolation, reports(), early);
  }
}
