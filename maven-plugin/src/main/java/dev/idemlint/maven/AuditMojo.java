package dev.idemlint.maven;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.report.AuditTable;
import dev.idemlint.scanner.report.Format;
import dev.idemlint.scanner.report.ReportOptions;
import dev.idemlint.scanner.report.Summary;
import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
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
  void run(ReactorScan scan) throws MojoExecutionException, ConfigurationException, IOException {
    List<Format> formats = formats(Format.OF_AUDIT);
    ScanResult result = scan.ofSelection();
    AuditTable.of(result, ReportOptions.plain(reactor().resolve(".")))
        .lines()
        .forEach(getLog()::info);
    write(
        formats,
        format -> format.fileName().replace("idemlint", "idemlint-audit"),
        (format, options) -> format.renderAudit(result, options));
    new ResultLog(getLog(), reactor()).close(result, Summary.ofAudit(result));
    ResultLog.requireComplete(result);
  }
}
