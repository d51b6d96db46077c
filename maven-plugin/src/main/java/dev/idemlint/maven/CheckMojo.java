package dev.idemlint.maven;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.report.Format;
import dev.idemlint.scanner.report.Printable;
import dev.idemlint.scanner.report.ReportOptions;
import dev.idemlint.scanner.report.Summary;
import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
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

  @Inject
  public CheckMojo(RepositorySystem repositories) {
    super(repositories);
  }

  /**
   * Maven publishes each module before it builds the next. So the Java of all is checked before the
   * first goes out, and Kotlin as soon as it is compiled.
   */
  @Override
  boolean isDueEarly(MavenProject module, List<MavenProject> earlier) {
    return reactor().publishes()
        && Reactor.hasCode(module)
        && (ModuleLayout.hasKotlin(module) || earlier.stream().noneMatch(Reactor::hasCode));
  }

  @Override
  void run(ReactorScan scan)
      throws MojoExecutionException, MojoFailureException, ConfigurationException, IOException {
    Severity threshold = threshold();
    List<Format> formats = formats(List.of(Format.values()));
    ScanResult result = scan.ofSelection();
    List<Reported> failing =
        result.findings().stream()
            .filter(reported -> failOnViolation && reported.severity().compareTo(threshold) >= 0)
            .toList();
    boolean unreadable = result.problems().stream().anyMatch(scan::isLasting);
    if (scan.early() && failing.isEmpty() && !unreadable) {
      getLog().info("Nothing so far stops this module from being published.");
      return;
    }
    ResultLog log = new ResultLog(getLog(), reactor());
    log.findings(result);
    write(formats, Format::fileName, (format, options) -> format.render(result, options));
    log.close(result, Summary.of(result));
    if (scan.early()) {
      getLog()
          .info("This check ran before anything more is published; some modules are not built.");
    }
    if (unreadable) {
      ResultLog.requireComplete(result);
    }
    if (!failing.isEmpty()) {
      // Maven names the module that it was building, which need not be the one at fault.
      Finding first = failing.get(0).finding();
      throw new MojoFailureException(
          "%s to mend, listed above, starting with %s in %s."
              .formatted(
                  Summary.count(failing.size(), "finding"),
                  first.rule().id(),
                  Printable.line(ReportOptions.plain(reactor().resolve(".")).line(first.place()))));
    }
  }

  private Severity threshold() throws MojoExecutionException {
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
      if (severity.label().equalsIgnoreCase(failOn)) {
        return severity;
      }
    }
    throw new MojoExecutionException(
        "failOn is '"
            + failOn
            + "', but must be error or warning. To only log findings, set failOnViolation to false.");
  }
}
