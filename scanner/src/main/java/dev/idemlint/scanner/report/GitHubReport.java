package dev.idemlint.scanner.report;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.ScanResult;

/** Workflow commands, which GitHub Actions shows as annotations on a pull request. */
final class GitHubReport {
  private GitHubReport() {}

  static String render(ScanResult result, ReportOptions options) {
    StringBuilder out = new StringBuilder();
    for (Remark remark : Remark.all(result)) {
      Place place = remark.place();
      out.append(
          switch (remark.level()) {
            case ERROR -> "::error";
            case WARNING -> "::warning";
            case NOTE -> "::notice";
          });
      out.append(" title=").append(remark.name());
      out.append(",file=").append(property(options.path(place.path())));
      if (place.line() > 0) {
        out.append(",line=").append(place.line()).append(",endLine=").append(place.endLine());
      }
      // GitHub rejects columns on a span of several lines.
      if (place.column() > 0 && place.line() == place.endLine()) {
        out.append(",col=").append(place.column()).append(",endColumn=").append(place.endColumn());
      }
      // The log shows the message alone, so it names the place too.
      out.append("::").append(data(options.position(place) + ": " + remark.message()));
      Finding finding = remark.finding();
      if (finding != null) {
        for (Step step : finding.trace()) {
          out.append("%0A  ")
              .append(data(options.line(step.place(), place) + ": " + step.message()));
        }
      }
      out.append('\n');
    }
    return out.toString();
  }

  private static String data(String text) {
    return Printable.line(text).replace("%", "%25");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
