package dev.idemlint.maven;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import dev.idemlint.scanner.baseline.Baseline;
import dev.idemlint.scanner.report.Summary;
import java.io.IOException;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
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
  void run(ReactorScan scan) throws MojoExecutionException, ConfigurationException, IOException {
    ScanRequest request = scan.request();
    Path file = request.baseline();
    if (file == null) {
      throw new MojoExecutionException(
          "Name the baseline, with -Didemlint.baseline=FILE or with `baseline` in idemlint.toml.");
    }
    // The file is for all modules, so -pl must not narrow what goes into it.
    ScanResult result = Scanner.scan(prune ? request : request.withBaseline(null));
    if (result.isComplete() && prune) {
      int dropped = Baseline.prune(file, result);
      getLog().info("Dropped " + Summary.count(dropped, "stale finding") + " from " + file);
      result = result.afterPruning();
    } else if (result.isComplete()) {
      int accepted = Baseline.write(file, result);
      getLog().info("Accepted " + Summary.count(accepted, "finding") + " in " + file);
      result = result.afterAccepting();
    }
    new ResultLog(getLog(), reactor()).close(result, Summary.of(result));
    ResultLog.requireComplete(result);
  }
}
