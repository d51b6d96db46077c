package dev.idemlint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.scanner.ProjectFiles;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.fix.Patch;
import dev.idemlint.scanner.fix.SourceFixes;
import dev.idemlint.scanner.report.Printable;
import dev.idemlint.scanner.report.ReportOptions;
import dev.idemlint.scanner.report.Summary;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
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
  void run(ReactorScan scan) throws MojoExecutionException, ConfigurationException {
    ScanResult result = scan.ofSelection();
    Patch patch =
        new SourceFixes(result.sources())
            .patch(
                result.findings().stream().map(Reported::finding).toList(),
                ProjectFiles.collect(scan.request())::encoding);
    ResultLog log = new ResultLog(getLog(), reactor());
    if (diff) {
      new String(patch.diff(ReportOptions.plain(reactor().resolve("."))::path), UTF_8)
          .lines()
          .forEach(line -> getLog().info(Printable.line(line)));
      getLog().info("Would fix " + Summary.count(patch.fixed().size(), "finding") + ".");
    } else {
      patch = patch.apply();
      getLog().info("Fixed " + Summary.count(patch.fixed().size(), "finding") + ".");
      result = patch.fixed().isEmpty() ? result : scan.ofSelection();
      log.findings(result);
    }
    log.close(result, Summary.of(result));
    for (Problem problem : patch.problems()) {
      getLog().error(Printable.line(problem.path() + ": " + problem.message()));
    }
    ResultLog.requireComplete(result);
    if (!patch.problems().isEmpty()) {
      throw new MojoExecutionException("Some files, listed above, could not be fixed.");
    }
  }
}
