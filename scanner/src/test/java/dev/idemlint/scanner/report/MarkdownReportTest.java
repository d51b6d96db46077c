package dev.idemlint.scanner.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.MadeUpRun;
import dev.idemlint.scanner.ScanResult;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkdownReportTest {
  private static final String MARKUP = "a | `b || <i>` \n# <img src=x> ![c](d) @team `open";

  @Test
  void textFromTheCodeStaysTextInItsCell() {
    Path top = Path.of("shop").toAbsolutePath();
    ScanResult result =
        new MadeUpRun(top, "Pay.java", "pay();")
            .finding(Rule.MISSING_IDEMPOTENCY_KEY, "pay()", MARKUP)
            .write(KeyStatus.MISSING, "pay()", MARKUP)
            .result();
    ReportOptions options = ReportOptions.plain(top);

    for (String page :
        List.of(
            Format.MARKDOWN.render(result, options),
            Format.MARKDOWN.renderAudit(result, options))) {
      assertThat(page).hasLineCount(5).doesNotContain("<img", "<i>", "![", "@team", "`open");
      assertThat(page.lines().skip(2)).allMatch(row -> row.split("\\|", -1).length == 6);
    }
  }
}
