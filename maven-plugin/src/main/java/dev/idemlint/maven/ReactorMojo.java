package dev.idemlint.maven;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.ScanRequest;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
   * The configuration, relative to the top project. By default the nearest idemlint.toml.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.configFile")
  private @Nullable String configFile;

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

  /** Does the goal's work, once for the whole build. */
  abstract void run(ReactorScan scan)
      throws MojoExecutionException, MojoFailureException, ConfigurationException, IOException;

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
    if (reactor.selected().stream()
        .allMatch(it -> ModuleFilter.of(it, session, execution).skip())) {
      getLog().info("The check is skipped.");
      return null;
    }
    try {
      Configuration configuration =
          configFile == null
              ? Configuration.find(reactor.resolve("."))
              : Configuration.read(reactor.resolve(configFile));
      boolean tests = includeTests == null ? configuration.includeTests() : includeTests;
      ReactorProgram program = new ReactorProgram(reactor, execution, tests);
      Libraries libraries = new Libraries(repositories, session, getLog());
      List<Path> jars = new ArrayList<>(libraries.installed(program.unbuilt()));
      jars.addAll(libraries.of(reactor.selected()));
      boolean early = rendezvous.awaited() > 0;
      // An incremental compiler leaves a class file as it is if its source was only touched.
      ScanRequest request =
          program.request(configuration, jars).withBuilt(!early && reactor.hasCompiledKotlin());
      if (baseline != null) {
        request = request.withBaseline(reactor.resolve(baseline));
      }
      run(new ReactorScan(reactor, program, request, early));
      return null;
    } catch (ConfigurationException e) {
      throw new MojoExecutionException(e.getMessage());
    } catch (IOException e) {
      String file = e instanceof FileSystemException system ? system.getFile() + ": " : "";
      throw new MojoExecutionException(file + FileFailure.cause(e));
    }
  }
}
