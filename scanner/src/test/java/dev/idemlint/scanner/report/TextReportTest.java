package dev.idemlint.scanner.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.MadeUpRun;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TextReportTest {
  private static final Path TOP = Path.of("shop").toAbsolutePath();
  private static final ReportOptions PLAIN = ReportOptions.plain(TOP);

  @Test
  void showsTheProblemTheCodeTheTraceAndTheRemedy() {
    MadeUpRun run =
        run("@Retry\r\n\tString key = ids.next();\r\n\tsend(key);\r\n")
            .write(KeyStatus.FRESH, "send(key)", "random");

    assertThat(Format.TEXT.render(run.result(), PLAIN))
        .isEqualTo(
            """
            error[UnstableKeyInRetry]: It is made again.
             --> src/Pay.java:2:15
              |
            2 |     String key = ids.next();
              |                  ^^^^^^^^^^
              |
              = trace:
                1. Pay.java:1: this repeats
                2. Pay.java:2: made here
              = help: Make it once.
              = more: `idemlint explain UnstableKeyInRetry`, or rules.md#unstablekeyinretry

            Checked 1 file with 1 payment write: 1 error.
            """);
  }

  @Test
  void theMarkStaysUnderItsCodeAfterWideCharacters() {
    assertThat(Format.TEXT.render(run("f(\"支払\", ids.next());").result(), PLAIN))
        .contains("\n  | " + " ".repeat(10) + "^^^^^^^^^^\n");
  }

  @Test
  void aVeryLongLineIsCutAroundTheMark() {
    String filler = "a + ".repeat(10_000);

    String report = Format.TEXT.render(run(filler + "ids.next()" + filler).result(), PLAIN);

    assertThat(report).contains("+ ids.next()a +").hasSizeLessThan(1000);
  }

  @Test
  void theOnlyEscapeCodesAreItsOwnColours() {
    MadeUpRun run = run("/* \033[2J \u202E */ ids.next()");

    assertThat(Format.TEXT.render(run.result(), PLAIN)).doesNotContain("\033", "\u202E");
    assertThat(Format.TEXT.render(run.result(), new ReportOptions(TOP, true)))
        .contains("\033[1;31merror[UnstableKeyInRetry]\033[0m")
        .doesNotContain("\033[2J");
  }

  @Test
  void harmlessNotesNeverCrowdOutAFileThatMatters() {
    MadeUpRun run = run("");
    for (int i = 0; i < 8; i++) {
      run.problem("Template" + i + ".java", false);
    }

    assertThat(Format.TEXT.render(run.problem("Z.java", true).result(), PLAIN))
        .endsWith(
            """
            note: Template4.java: cannot be parsed
            error: Z.java: cannot be parsed
            note: 3 more such notes are in the JSON report
            Checked 1 file with 0 payment writes: no verdict. \
            Incomplete: some code could not be analysed.
            """);
  }

  @Test
  void theAuditHasARowForEachPaymentWrite() {
    MadeUpRun run = run("@Retry\nsend();").write(KeyStatus.MISSING, "send()", "none is set");

    assertThat(Format.TEXT.renderAudit(run.result(), PLAIN))
        .isEqualTo(
            """
            KEY      REPEATS  PAYMENT WRITE
            missing  yes      Charge.create (Stripe) in Pay#pay
                                at: src/Pay.java:2
                                key: none is set
                                repeat: Pay.java:1: this repeats

            Audited 1 file with 1 payment write. Keys: 1 missing.
            """);
  }

  private static MadeUpRun run(String text) {
    return new MadeUpRun(TOP, "src/Pay.java", text)
        .finding(Rule.UNSTABLE_KEY_IN_RETRY, "ids.next()", "It is made again.");
  }
}
