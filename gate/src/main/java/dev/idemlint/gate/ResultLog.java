package dev.idemlint.gate;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.ir.Place;
import dev.idemlint.gate.api.BuildTool;
import dev.idemlint.gate.api.GateOutcome.LogLevel;
import dev.idemlint.gate.api.GateOutcome.LogLine;
import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.report.Notes;
import dev.idemlint.scanner.report.Printable;
import dev.idemlint.scanner.report.ReportOptions;
import dev.idemlint.scanner.report.TextReport;
import java.util.ArrayList;
import java.util.List;

/** The lines for the build's log, with the places written so that consoles turn them into links. */
final class ResultLog {
  private final List<LogLine> lines = new ArrayList<>();
  private final BuildTool tool;
  private final ReportOptions absolutePaths;

  ResultLog(GateRequest request) {
    this.tool = request.tool();
    // Consoles link only absolute paths, and no source lies below a folder of this name.
    this.absolutePaths = ReportOptions.plain(request.top().toPath().resolve(".git"));
  }

  List<LogLine> lines() {
    return List.copyOf(lines);
  }

  void info(String text) {
    add(LogLevel.INFO, text);
  }

  void error(String text) {
    add(LogLevel.ERROR, text);
  }

  void findings(ScanResult result) {
    for (Reported reported : result.findings()) {
      Finding finding = reported.finding();
      Place place = finding.place();
      LogLevel level = reported.severity() == Severity.ERROR ? LogLevel.ERROR : LogLevel.WARNING;
      String link =
          tool.link(place.path(), place.line(), place.column(), reported.severity().label());
      add(
          level,
          Printable.line("%s [%s] %s".formatted(link, finding.rule().id(), finding.message())));
      TextReport.details(reported, result.sources(), absolutePaths)
          .lines()
          .forEach(line -> add(level, line));
    }
  }

  /** The notes on what was not analysed or is no longer needed, and the closing line. */
  void close(ScanResult result, String summary) {
    for (String note : Notes.of(result, absolutePaths)) {
      String[] levelAndText = note.split(": ", 2);
      LogLevel level =
          switch (levelAndText[0]) {
            case "error" -> LogLevel.ERROR;
            case "warning" -> LogLevel.WARNING;
            default -> LogLevel.INFO;
          };
      // Maven marks each line with its level, and Gradle does not.
      add(level, tool == BuildTool.MAVEN ? levelAndText[1] : note);
    }
    info(summary);
  }

  private void add(LogLevel level, String text) {
    lines.add(new LogLine(level, text));
  }
}
