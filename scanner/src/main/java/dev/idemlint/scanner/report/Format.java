package dev.idemlint.scanner.report;

import dev.idemlint.scanner.ScanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The reports that a run can give. */
public enum Format {
  TEXT("idemlint.txt"),
  JSON("idemlint.json"),
  SARIF("idemlint.sarif"),
  GITLAB("idemlint-gitlab.json"),
  GITHUB("idemlint-github.txt"),
  CHECKSTYLE("idemlint-checkstyle.xml"),
  HTML("idemlint.html"),
  MARKDOWN("idemlint.md");

  /** Those in which the audit of the payment writes can be had. */
  public static final List<Format> OF_AUDIT = List.of(TEXT, JSON, HTML, MARKDOWN);

  private final String fileName;

  Format(String fileName) {
    this.fileName = fileName;
  }

  /**
   * The format of that name, in any letter case.
   *
   * @throws IllegalArgumentException with a message that lists the names
   */
  public static Format named(String name) {
    return named(name, List.of(values()));
  }

  public static Format named(String name, List<Format> choices) {
    for (Format format : choices) {
      if (format.label().equalsIgnoreCase(name.strip())) {
        return format;
      }
    }
    throw new IllegalArgumentException(
        "unknown format `" + name + "`; choose from " + String.join(", ", labels(choices)));
  }

  public static List<String> labels(List<Format> formats) {
    List<String> labels = new ArrayList<>();
    for (Format format : formats) {
      labels.add(format.label());
    }
    return labels;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The file's name where a build tool writes the report. */
  public String fileName() {
    return fileName;
  }

  /** The whole report of the findings, to be saved as UTF-8. */
  public String render(ScanResult result, ReportOptions options) {
    return switch (this) {
      case TEXT ->
          TextReport.findings(result, options) + closing(result, options, ClosingLine.of(result));
      case JSON -> JsonReport.findings(result, options);
      case SARIF -> SarifReport.render(result, options.inRepository(result));
      case GITLAB -> GitLabReport.render(result, options.inRepository(result));
      case GITHUB -> GitHubReport.render(result, options.inRepository(result));
      case CHECKSTYLE -> CheckstyleReport.render(result, options.inRepository(result));
      case MARKDOWN -> MarkdownReport.findings(result, options.inRepository(result));
      case HTML -> HtmlReport.render(result, options.inRepository(result));
    };
  }

  /** The whole audit, in one of {@link #OF_AUDIT}. */
  public String renderAudit(ScanResult result, ReportOptions options) {
    return switch (this) {
      case TEXT ->
          AuditTable.of(result, options) + closing(result, options, ClosingLine.ofAudit(result));
      case JSON -> JsonReport.audit(result, options);
      case MARKDOWN -> MarkdownReport.audit(result, options.inRepository(result));
      case HTML -> render(result, options);
      default -> throw new IllegalArgumentException("there is no audit as " + label());
    };
  }

  private static String closing(ScanResult result, ReportOptions options, String summary) {
    List<String> lines = new ArrayList<>(Notes.of(result, options));
    lines.add(summary);
    return String.join("\n", lines) + "\n";
  }
}
