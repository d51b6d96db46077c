package dev.idemlint.maven;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.report.Notes;
import dev.idemlint.scanner.report.Printable;
import dev.idemlint.scanner.report.ReportOptions;
import dev.idemlint.scanner.report.TextReport;
import java.util.function.Consumer;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.logging.Log;

/** A result in Maven's log, with the places written so that IDE consoles turn them into links. */
final class ResultLog {
  private final Log log;
  private final ReportOptions absolutePaths;

  ResultLog(Log log, Reactor reactor) {
    this.log = log;
    // Consoles link only absolute paths, and no path is relative to a file.
    this.absolutePaths = ReportOptions.plain(reactor.top().getFile().toPath());
  }

  static void requireComplete(ScanResult result) throws MojoExecutionException {
    if (!result.isComplete()) {
      throw new MojoExecutionException(
          "Some code that could hold a finding could not be analysed. It is listed above, with how"
              + " to go on.");
    }
  }

  void findings(ScanResult result) {
    for (Reported reported : result.findings()) {
      Finding finding = reported.finding();
      Consumer<String> line = reported.severity() == Severity.ERROR ? log::error : log::warn;
      line.accept(
          Printable.line(
              "%s [%s] %s"
                  .formatted(link(finding.place()), finding.rule().id(), finding.message())));
      TextReport.details(reported, result.sources(), absolutePaths).lines().forEach(line);
    }
  }

  /** The notes on what was not analysed or is no longer needed, and the closing line. */
  void close(ScanResult result, String summary) {
    for (String note : Notes.of(result, absolutePaths)) {
      String[] levelAndText = note.split(": ", 2);
      switch (levelAndText[0]) {
        case "error" -> log.error(levelAndText[1]);
        case "warning" -> log.warn(levelAndText[1]);
        default -> log.info(levelAndText[1]);
      }
    }
    log.info(summary);
  }

  /** A place as maven-compiler-plugin writes it. */
  private static String link(Place place) {
    String column = place.column() > 0 ? "," + place.column() : "";
    return place.path() + ":[" + place.line() + column + "]";
  }
}
