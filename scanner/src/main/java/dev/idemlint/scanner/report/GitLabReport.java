package dev.idemlint.scanner.report;

import dev.idemlint.scanner.ScanResult;
import java.util.ArrayList;
import java.util.List;

/** GitLab's Code Quality report. */
final class GitLabReport {
  private GitLabReport() {}

  static String render(ScanResult result, ReportOptions options) {
    Fingerprints fingerprints = new Fingerprints(result.sources(), options);
    List<Json> issues = new ArrayList<>();
    for (Remark remark : Remark.all(result)) {
      String severity =
          switch (remark.level()) {
            case ERROR -> "critical";
            case WARNING -> "minor";
            case NOTE -> "info";
          };
      issues.add(
          Json.of("description", remark.message())
              .with("check_name", remark.name())
              .with("fingerprint", fingerprints.next(remark))
              .with("severity", severity)
              .with(
                  "location",
                  Json.of("path", options.path(remark.place().path()))
                      .with("lines", Json.of("begin", remark.line()))));
    }
    return Json.document(issues);
  }
}
