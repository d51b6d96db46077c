package dev.idemlint.maven;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.scanner.Baselines;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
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
    Baselines.Update update =
        prune ? Baselines.prune(request, stage -> {}) : Baselines.write(file, request, stage -> {});
    ScanResult result = update.result();
    if (result.isComplete()) {
      getLog().info(Summary.ofUpdate(update, prune, file.toString()));
    }
    new ResultLog(getLog(), reactor()).close(result, Summary.of(result));
    ResultLog.requireComplete(result);
  }
}
