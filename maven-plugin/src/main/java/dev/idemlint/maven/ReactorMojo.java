package dev.idemlint.maven;

import dev.idemlint.gate.Gate;
import dev.idemlint.gate.api.BuildTool;
import dev.idemlint.gate.api.GateOptions;
import dev.idemlint.gate.api.GateOutcome;
import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.gate.api.Goal;
import java.io.File;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** A goal that works on all modules at once, when the last of them has reached it. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class ReactorMojo extends AbstractMojo {
  /**
   * Gives this module no findings. Values are still followed through it.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.skip", defaultValue = "false")
  boolean skip;

  /**
   * Ant patterns for this module's files that get findings, relative to a source root or to the
   * module. By default all do.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.includes")
  List<String> includes;

  /**
   * Ant patterns for this module's files that get no findings. Values are still followed through
   * them.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.excludes")
  List<String> excludes;

  /**
   * Whether test sources are checked too. By default as in idemlint.toml, or else not.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.includeTests")
  private @Nullable Boolean includeTests;

  /**
   * The file of findings that are accepted for now, relative to the top project. By default as in
   * idemlint.toml.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.baseline")
  private @Nullable String baseline;

  /**
   * The configuration, relative to the top project. By default the idemlint.toml nearest to each
   * file.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.configFile")
  private @Nullable String configFile;

  /**
   * A Git ref, such as origin/main. Only what has come in since the merge base with it is reported.
   * It does not narrow a baseline.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.since")
  private @Nullable String since;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  private final RepositorySystem repositories;

  ReactorMojo(RepositorySystem repositories) {
    this.repositories = repositories;
  }

  /** What to do for the whole build; {@code early} if some modules have yet to be built. */
  abstract Goal goal(boolean early);

  /** Whether the work must also be done now, before all modules have come. */
  boolean isDueEarly(MavenProject module, List<MavenProject> earlier) {
    return false;
  }

  Reactor reactor() {
    return new Reactor(session);
  }

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    Rendezvous rendezvous = new Rendezvous(session, execution, project);
    synchronized (rendezvous.lock()) {
      List<MavenProject> earlier = rendezvous.arrived();
      rendezvous.arrive(project, () -> lead(rendezvous));
      if (rendezvous.awaited() == 0 || rendezvous.hasFailed() || isDueEarly(project, earlier)) {
        rendezvous.work();
      } else {
        getLog().info(skip ? "This module is skipped." : "Deferred to the last module.");
      }
    }
  }

  private @Nullable Void lead(Rendezvous rendezvous)
      throws MojoExecutionException, MojoFailureException {
    Reactor reactor = reactor();
    Libraries libraries = new Libraries(repositories, session);
    ReactorModules modules = new ReactorModules(reactor, execution, libraries);
    Goal goal = goal(rendezvous.awaited() > 0);
    // A baseline is for all modules, whichever of them are selected.
    List<MavenProject> judged =
        goal instanceof Goal.Accept ? reactor.all() : reactor.selectedAndUpstream();
    report(
        Gate.run(
            new GateRequest(
                BuildTool.MAVEN,
                reactor.resolve("."),
                modules.describe(modules.areAllSkipped() ? Map.of() : libraries.of(judged)),
                new GateOptions(includeTests, file(baseline), file(configFile), since),
                goal)));
    return null;
  }

  private @Nullable File file(@Nullable String path) {
    return path == null ? null : reactor().resolve(path);
  }

  private void report(GateOutcome outcome) throws MojoExecutionException, MojoFailureException {
    for (GateOutcome.LogLine line : outcome.log()) {
      switch (line.level()) {
        case INFO -> getLog().info(line.text());
        case WARNING -> getLog().warn(line.text());
        case ERROR -> getLog().error(line.text());
      }
    }
    switch (outcome.ending()) {
      case PASSED -> {}
      case FINDINGS -> throw new MojoFailureException(outcome.reason());
      case NOT_DONE -> throw new MojoExecutionException(outcome.reason());
    }
  }
}
