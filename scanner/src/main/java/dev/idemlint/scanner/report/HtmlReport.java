package dev.idemlint.scanner.report;

import static dev.idemlint.scanner.report.Printable.markup;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Release;
import dev.idemlint.scanner.Resources;
import dev.idemlint.scanner.ScanResult;
import java.util.List;
import java.util.regex.Pattern;

/** One page with the findings and the audit. It runs no script and loads nothing. */
final class HtmlReport {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>idemlint report</title>
      """;
  private static final Pattern QUOTED_CODE = Pattern.compile("`([^`]+)`");
  private static final int CONTEXT_LINES = 2;

  private final StringBuilder out = new StringBuilder(HEAD);
  private final ScanResult result;
  private final ReportOptions options;

  private HtmlReport(ScanResult result, ReportOptions options) {
    this.result = result;
    this.options = options;
  }

  static String render(ScanResult result, ReportOptions options) {
    HtmlReport page = new HtmlReport(result, options);
    page.add("<style>\n", Resources.text("report/page.css"), "</style>\n</head>\n<body>");
    page.header();
    page.add("<main>");
    page.notes();
    page.findings();
    page.audit();
    page.add("</main>\n<footer>idemlint ", Release.current(), "</footer>\n</body>\n</html>");
    return page.out.toString();
  }

  private void header() {
    boolean clean = result.isComplete() && result.findings().isEmpty();
    add("<header>\n<h1>idemlint report</h1>");
    add(
        "<p id=\"summary\" class=\"",
        clean ? "green" : "red",
        "\">",
        markup(ClosingLine.of(result)),
        "</p>");
    add("<nav><a href=\"#findings\">Findings</a> <a href=\"#audit\">Payments audit</a></nav>");
    add("</header>");
  }

  private void notes() {
    List<Remark> remarks = Remark.besideFindings(result);
    if (remarks.isEmpty()) {
      return;
    }
    add("<details id=\"notes\"", result.isComplete() ? ">" : " open>");
    add("<summary>", ClosingLine.count(remarks.size(), "note"), " on this run</summary>\n<ul>");
    for (Remark remark : remarks) {
      String level = Spelling.of(remark.level());
      add("<li>", badge(level, level), where(remark.place()), prose(remark.message()), "</li>");
    }
    add("</ul>\n</details>");
  }

  private void findings() {
    List<Reported> findings = result.findings();
    add("<h2 id=\"findings\">Findings</h2>");
    if (findings.isEmpty()) {
      add("<p>None", result.isComplete() ? "." : " in the code that could be analysed.", "</p>");
    }
    if (findings.size() > 1) {
      add("<ol class=\"index\">");
      for (int i = 0; i < findings.size(); i++) {
        add("<li><a href=\"#finding-" + (i + 1) + "\">", title(findings.get(i)), "</a></li>");
      }
      add("</ol>");
    }
    for (int i = 0; i < findings.size(); i++) {
      finding(findings.get(i), i + 1);
    }
  }

  private void finding(Reported reported, int number) {
    Finding finding = reported.finding();
    add("<article id=\"finding-" + number + "\">\n<h3>", title(reported), "</h3>");
    add("<p>", prose(finding.message()), "</p>");
    code(finding.place(), CONTEXT_LINES);
    add("<p class=\"remedy\"><b>Fix.</b> ", prose(finding.remedy()), "</p>");
    add("<details open>\n<summary>The path through the source</summary>\n<ol class=\"trace\">");
    for (Step step : finding.trace()) {
      add("<li><p>", prose(step.message()), where(step.place()), "</p>");
      code(step.place(), 1);
      add("</li>");
    }
    add("</ol>\n</details>");
    add("<p class=\"more\">More: <code>idemlint explain ", finding.rule().id(), "</code></p>");
    add("</article>");
  }

  private void audit() {
    add("<h2 id=\"audit\">Payments audit</h2>\n<p>", markup(ClosingLine.ofAudit(result)), "</p>");
    if (result.paymentWrites().isEmpty()) {
      return;
    }
    add("<div class=\"scroll\"><table>\n<thead><tr><th>Key</th><th>Payment write</th>");
    add("<th>Where the key comes from</th><th>What can repeat it</th></tr></thead>\n<tbody>");
    for (PaymentWrite write : result.paymentWrites()) {
      row(write);
    }
    add("</tbody>\n</table></div>");
  }

  private void row(PaymentWrite write) {
    add("<tr><td>", badge(Spelling.of(AuditRow.ink(write)), Spelling.of(write.key())), "</td>");
    add("<td>", prose(write.operation() + AuditRow.provider(write)), where(write.place()));
    String change = AuditRow.change(write, result);
    add(change.isEmpty() ? "" : "<p><b>" + change + "</b></p>");
    if (write.trace().size() > 1) {
      folded("The way to the send", write.trace());
    }
    add("</td>\n<td>", prose(write.reason()), "</td>");
    add("<td>", write.repeatedBy().isEmpty() ? "<p>Nothing that idemlint can see</p>" : "");
    steps(AuditRow.firstRepeats(write));
    AuditRow.otherRepeats(write).ifPresent(more -> folded(more, AuditRow.laterRepeats(write)));
    add(write.claim().isEmpty() ? "" : "<p>Behind a claim: " + prose(write.claim()) + "</p>");
    add("</td></tr>");
  }

  private void folded(String summary, List<Step> steps) {
    add("<details><summary>", summary, "</summary>");
    steps(steps);
    add("</details>");
  }

  private void steps(List<Step> steps) {
    for (Step step : steps) {
      add("<p>", prose(step.message()), where(step.place()), "</p>");
    }
  }

  private void code(Place place, int context) {
    List<Excerpt> lines = Excerpt.of(place, result.sources(), context);
    if (lines.isEmpty()) {
      return;
    }
    out.append("<pre>");
    for (Excerpt line : lines) {
      String marked = line.marked().isEmpty() ? "" : "<mark>" + markup(line.marked()) + "</mark>";
      String number = "<span data-line=\"" + line.number() + "\"></span>";
      add(number, markup(line.before()), marked, markup(line.after()));
    }
    add("</pre>");
  }

  private String title(Reported reported) {
    String severity = reported.severity().label();
    return badge(severity, severity)
        + reported.finding().rule().id()
        + where(reported.finding().place());
  }

  private String where(Place place) {
    // Lets a long path break after a slash.
    String path = markup(options.line(place)).replace("/", "/<wbr>");
    return " <span class=\"where\">" + path + "</span> ";
  }

  private static String badge(String style, String label) {
    return "<span class=\"badge " + style + "\">" + label + "</span> ";
  }

  private static String prose(String text) {
    return QUOTED_CODE.matcher(markup(text)).replaceAll("<code>$1</code>");
  }

  private void add(String... pieces) {
    out.append(String.join("", pieces)).append('\n');
  }
}
