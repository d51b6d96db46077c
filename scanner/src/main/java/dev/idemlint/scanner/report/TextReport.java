package dev.idemlint.scanner.report;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Step;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Sources;
import java.util.List;

/** Findings for a person to read: the problem, the code, the trace and the remedy. */
public final class TextReport {
  private final StringBuilder out = new StringBuilder();
  private final ReportOptions options;
  private final String margin;

  private TextReport(ReportOptions options, int widestNumber) {
    this.options = options;
    this.margin = " ".repeat(Integer.toString(widestNumber).length());
  }

  /** All findings, each followed by an empty line. */
  public static String findings(ScanResult result, ReportOptions options) {
    StringBuilder text = new StringBuilder();
    for (Reported reported : result.findings()) {
      text.append(finding(reported, result.sources(), options)).append('\n');
    }
    return text.toString();
  }

  public static String finding(Reported reported, Sources sources, ReportOptions options) {
    return Ink.of(reported.severity())
            .paint(
                reported.severity().label() + "[" + reported.finding().rule().id() + "]", options)
        + Ink.BOLD.paint(": " + reported.finding().message(), options)
        + "\n"
        + details(reported, sources, options);
  }

  /** All of a finding but its first line, for hosts that have their own form of that. */
  public static String details(Reported reported, Sources sources, ReportOptions options) {
    Finding finding = reported.finding();
    List<Excerpt> lines = Excerpt.of(finding.place(), sources, 0);
    TextReport report =
        new TextReport(options, lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number());
    report.framed("-->", options.position(finding.place()));
    report.excerpt(lines, Ink.of(reported.severity()));
    report.trace(finding);
    report.labelled("help", finding.remedy());
    report.labelled(
        "more", "`idemlint explain " + finding.rule().id() + "`, or " + finding.rule().link());
    return report.out.toString();
  }

  private void excerpt(List<Excerpt> lines, Ink ink) {
    if (lines.isEmpty()) {
      return;
    }
    String bar = Ink.BLUE.paint(margin + " |", options);
    out.append(bar).append('\n');
    for (Excerpt line : lines) {
      String number = Integer.toString(line.number());
      out.append(Ink.BLUE.paint(margin.substring(number.length()) + number + " |", options));
      out.append(' ').append(line.before()).append(line.marked()).append(line.after()).append('\n');
      if (!line.marked().isEmpty()) {
        out.append(bar).append(" ".repeat(1 + width(line.before())));
        out.append(ink.paint("^".repeat(width(line.marked())), options)).append('\n');
      }
    }
    out.append(bar).append('\n');
  }

  private void trace(Finding finding) {
    List<Step> steps = finding.trace();
    if (!steps.isEmpty()) {
      labelled("trace", "");
    }
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      out.append(margin).append("   ").append(i + 1).append(". ");
      out.append(
              Printable.line(options.line(step.place(), finding.place()) + ": " + step.message()))
          .append('\n');
    }
  }

  private void framed(String frame, String text) {
    out.append(margin).append(Ink.BLUE.paint(frame, options));
    out.append(' ').append(Printable.line(text)).append('\n');
  }

  private void labelled(String label, String text) {
    out.append(margin).append(Ink.BLUE.paint(" = ", options));
    out.append(Ink.BOLD.paint(label + ":", options));
    out.append(text.isEmpty() ? "" : " " + Printable.line(text)).append('\n');
  }

  /** The cells that text takes on a terminal: none for an accent, two for Chinese or an emoji. */
  private static int width(String text) {
    int cells = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      boolean wide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
      cells += Character.getType(c) == Character.NON_SPACING_MARK ? 0 : wide ? 2 : 1;
    }
    return cells;
  }
}
