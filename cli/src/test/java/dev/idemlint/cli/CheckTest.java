package dev.idemlint.cli;

import static dev.idemlint.cli.Workspace.CORRECT;
import static dev.idemlint.cli.Workspace.FAULTY;
import static dev.idemlint.cli.Workspace.PAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.cli.Workspace.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  private static final String FINDING = PAY + ":11 UnstableKeyInRetryLoop";
  private static final String SUPPRESSION = "@SuppressWarnings(\"UnstableKeyInRetryLoop\") class";

  @TempDir Path folder;
  private Workspace project;

  @BeforeEach
  void writeAFault() throws IOException {
    project = new Workspace(folder);
    project.write(PAY, FAULTY);
  }

  @Test
  void anErrorGivesStatus1() {
    Outcome outcome = project.run("check");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .startsWith("error[UnstableKeyInRetryLoop]: ")
        .contains("--> " + PAY + ":11:20")
        .endsWith("Checked 1 file with 1 payment write: 1 error.\n");
    assertThat(outcome.err()).isEmpty();
    assertThat(project.run("check --fail-on never").status()).isZero();
  }

  @Test
  void aCleanRunSaysWhatItSaw() throws IOException {
    project.write(PAY, CORRECT);

    assertThat(project.run("check ."))
        .isEqualTo(new Outcome(0, "Checked 1 file with 1 payment write: no findings.\n", ""));
  }

  @Test
  void windowsLineEndsAndAByteOrderMarkChangeNothing() throws IOException {
    Outcome plain = project.run("check");
    project.write(PAY, "\uFEFF" + FAULTY.replace("\n", "\r\n"));

    assertThat(project.run("check")).isEqualTo(plain);
  }

  @Test
  void colourIsForTerminalsOnly() {
    assertThat(project.run("check", "12", Map.of()).out()).contains("\033[");
    assertThat(project.run("check", "2", Map.of()).out()).doesNotContain("\033");
    assertThat(project.run("check", "12", Map.of("NO_COLOR", "1")).out()).doesNotContain("\033");
    assertThat(project.run("check --color always").out()).contains("\033[");
  }

  @Test
  void oneRunWritesSeveralReports() throws IOException {
    Outcome outcome =
        project.run("check --format json --report sarif=out/a.sarif --report html=out/a.html .");

    assertThat(outcome.findings()).containsExactly(FINDING);
    assertThat(project.read("out/a.sarif")).contains("\"ruleId\": \"UnstableKeyInRetryLoop\"");
    assertThat(project.read("out/a.html")).contains("<mark>UUID.randomUUID()");
  }

  @Test
  void aReportThatCannotBeWrittenGivesStatus2() {
    Outcome outcome = project.run("check --report json=" + PAY + "/report.json");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).startsWith("error: cannot write ");
  }

  @Test
  void aBrokenFileThatMattersGivesStatus2AndTheRestIsReported() throws IOException {
    project.write(
        "Broken.java", FAULTY.replace("Pay", "Broken").replace("while (true) {", "while ( {"));

    Outcome outcome = project.run("check --format json");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.findings()).containsExactly(FINDING);
    assertThat(outcome.err()).startsWith("error: Broken.java");
    assertThat(project.run("check --exclude Broken.java").status()).isEqualTo(1);
  }

  @Test
  void aMissingPathAmongOthersStillLeavesAReport() {
    Outcome outcome = project.run("check --format json src gone");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.findings()).containsExactly(FINDING);
  }

  @Test
  void theConfigurationSetsSeveritiesFromAboveThePath() throws IOException {
    project.write("idemlint.toml", "[rules]\nUnstableKeyInRetryLoop = \"warning\"\n");

    assertThat(project.run("check src/main").status()).isZero();
    assertThat(project.run("check --fail-on warning src/main").status()).isEqualTo(1);
  }

  @Test
  void generatedCodeIsReportedOnlyWhenNamed() throws IOException {
    project.write(PAY, FAULTY.replace("class", "@Generated(\"tool\") class"));

    assertThat(project.run("check --format json").findings()).isEmpty();
    assertThat(project.run("check --format json " + PAY).findings()).containsExactly(FINDING);
  }

  @Test
  void aSuppressionHidesItsFindingAndIsReportedOnceUnused() throws IOException {
    project.write(PAY, FAULTY.replace("class", SUPPRESSION));
    assertThat(project.run("check").out()).endsWith("no findings (1 suppressed).\n");

    project.write(PAY, CORRECT.replace("class", SUPPRESSION));
    Outcome outcome = project.run("check");
    assertThat(outcome.status()).isZero();
    assertThat(outcome.err()).startsWith("warning: " + PAY + ":8:").contains("hides nothing");
  }

  @Test
  void aBaselineAcceptsOldFindingsUntilTheyAreMended() throws IOException {
    project.write("idemlint.toml", "baseline = \"accepted.json\"\n");
    assertThat(project.run("check --write-baseline accepted.json").status()).isZero();

    project.write(PAY, "\n\n" + FAULTY);
    project.write("src/main/java/shop/Copy.java", FAULTY.replace("Pay", "Copy"));
    assertThat(project.run("check --format json").findings())
        .containsExactly(FINDING.replace("Pay", "Copy"));
    assertThat(project.run("check --format json --no-baseline").findings()).hasSize(2);
    assertThat(project.run("check src/main/java/shop/Copy.java").err()).isEmpty();

    project.write(PAY, CORRECT);
    assertThat(project.run("check src/main/java/shop").err()).isEmpty();
    assertThat(project.run("check").err()).contains("no longer occurs");
    assertThat(project.run("check --prune-baseline").status()).isEqualTo(1);
    assertThat(project.read("accepted.json")).doesNotContain("Pay", "Copy");
  }

  @Test
  void anIncompleteRunWritesNoBaseline() {
    assertThat(project.run("check --write-baseline accepted.json src gone").status()).isEqualTo(2);
    assertThat(folder.resolve("accepted.json")).doesNotExist();
  }

  @Test
  void diffShowsAFixAndFixAppliesIt() throws IOException {
    Outcome diff = project.run("check --diff");
    assertThat(diff.status()).isEqualTo(1);
    assertThat(diff.out()).startsWith("--- a/" + PAY).contains("\n+    String key = UUID");
    assertThat(project.read(PAY)).isEqualTo(FAULTY);
    assertThat(project.run("check --format sarif").out()).contains("\"insertedContent\"");

    Outcome fix = project.run("check --fix");
    assertThat(fix.status()).isZero();
    assertThat(fix.err()).startsWith("Fixed 1 of 1 finding");
    assertThat(project.read(PAY)).containsSubsequence("randomUUID", "while (true)");
  }

  @Test
  void theAuditListsSuppressedPaymentsToo() throws IOException {
    project.write(PAY, FAULTY.replace("class", SUPPRESSION));

    Outcome outcome = project.run("audit");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .contains("fresh    yes      Charge.create (Stripe) in Pay#pay", "at: " + PAY + ":13")
        .endsWith("Audited 1 file with 1 payment write. Keys: 1 fresh.\n");
  }
}
