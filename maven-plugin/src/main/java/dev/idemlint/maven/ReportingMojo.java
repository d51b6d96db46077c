package dev.idemlint.maven;

import dev.idemlint.gate.api.Goal;
import java.util.List;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** A goal that can write its result to files. */
abstract class ReportingMojo extends ReactorMojo {
  /**
   * The reports to write, separated by commas: text, json, html, markdown and, but for an audit,
   * sarif, gitlab, github and checkstyle.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.format")
  private @Nullable String format;

  /**
   * Where the reports go, relative to the top project. By default that project's build directory.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.outputDirectory")
  private @Nullable String outputDirectory;

  ReportingMojo(RepositorySystem repositories) {
    super(repositories);
  }

  Goal.Reports reports() {
    Reactor reactor = reactor();
    return new Goal.Reports(
        format == null ? List.of() : List.of(format),
        reactor.resolve(
            outputDirectory == null ? reactor.top().getBuild().getDirectory() : outputDirectory));
  }
}
