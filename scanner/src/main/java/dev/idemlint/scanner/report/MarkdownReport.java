package dev.idemlint.scanner.report;

import static dev.idemlint.scanner.report.Markdown.code;
import static dev.idemlint.scanner.report.Markdown.prose;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
import dev.idemlint.scanner.ScanResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tables for a job summary or a review comment, and one payment for an editor's hover. */
public final class MarkdownReport {
  private MarkdownReport() {}

  static String findings(ScanResult result, ReportOptions options) {
    List<List<String>> rows = new ArrayList<>();
    for (Reported reported : result.findings()) {
      Finding finding = reported.finding();
      rows.add(
          List.of(
              reported.severity().label(),
              finding.rule().id(),
              code(options.line(finding.place())),
              prose(finding.message() + " " + finding.remedy())));
    }
    return page(
        ClosingLine.of(result),
        List.of("Level", "Rule", "Where", "Finding"),
        rows,
        result,
        options);
  }

  static String audit(ScanResult result, ReportOptions options) {
    List<String> head =
        new ArrayList<>(
            List.of("Key", "Payment write", "Where the key comes from", "What can repeat it"));
    List<List<String>> rows = new ArrayList<>();
    for (PaymentWrite write : result.paymentWrites()) {
      List<String> row = new ArrayList<>();
      if (result.alteredPayments() != null) {
        row.add(AuditRow.change(write, result));
      }
      row.add(key(write));
      row.add(operation(write) + "<br>" + code(options.line(write.place())));
      row.add(prose(write.reason()));
      row.add(String.join("<br>", repeats(write, options)));
      rows.add(row);
    }
    if (result.alteredPayments() != null) {
      head.add(0, "Change");
    }
    return page(ClosingLine.ofAudit(result), head, rows, result, options);
  }

  /** One row of the audit, as a list. */
  public static String payment(PaymentWrite write, ReportOptions options) {
    StringBuilder out = new StringBuilder("**Payment write:** ").append(operation(write));
    out.append("\n\n- **Key:** ").append(key(write)).append(", ").append(prose(write.reason()));
    for (String repeat : repeats(write, options)) {
      out.append("\n- **Repeats:** ").append(repeat);
    }
    return out.append('\n').toString();
  }

  private static String key(PaymentWrite write) {
    String status = Spelling.of(write.key());
    return AuditRow.ink(write) == Ink.RED ? "**" + status + "**" : status;
  }

  private static String operation(PaymentWrite write) {
    return code(write.operation()) + prose(AuditRow.provider(write));
  }

  private static List<String> repeats(PaymentWrite write, ReportOptions options) {
    List<String> lines = new ArrayList<>();
    for (Step repeat : AuditRow.firstRepeats(write)) {
      lines.add(
          prose(repeat.message()) + " (" + code(options.line(repeat.place(), write.place())) + ")");
    }
    AuditRow.otherRepeats(write).ifPresent(lines::add);
    if (lines.isEmpty()) {
      lines.add("nothing that idemlint can see");
    }
    if (!write.claim().isEmpty()) {
      lines.add("behind a claim: " + prose(write.claim()));
    }
    return lines;
  }

  private static String page(
      String summary,
      List<String> head,
      List<List<String>> rows,
      ScanResult result,
      ReportOptions options) {
    StringBuilder out = new StringBuilder("**idemlint:** ").append(prose(summary)).append('\n');
    if (!rows.isEmpty()) {
      out.append('\n').append(row(head)).append(row(Collections.nCopies(head.size(), "---")));
      rows.forEach(cells -> out.append(row(cells)));
    }
    List<String> notes = Notes.of(result, ReportOptions.plain(options.base()));
    out.append(notes.isEmpty() ? "" : "\n");
    notes.forEach(note -> out.append("- ").append(prose(note)).append('\n'));
    return out.toString();
  }

  private static String row(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
