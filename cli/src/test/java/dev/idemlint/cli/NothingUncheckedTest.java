package dev.idemlint.cli;

import static dev.idemlint.cli.Workspace.CORRECT;
import static dev.idemlint.cli.Workspace.FAULTY;
import static dev.idemlint.cli.Workspace.PAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.cli.Workspace.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No run passes with code that it did not check, or checked under another folder's settings. */
class NothingUncheckedTest {
  private static final String FINDING = PAY + ":11 UnstableKeyInRetryLoop";
  private static final String RULE_OFF = "[rules]\nUnstableKeyInRetryLoop = \"off\"\n";
  private static final String WALLET = "[[payment]]\ncalls = \"com.acme.Wallet#debit\"\nkey = 1\n";
  private static final String DEBITS =
      """
      package %s;
      class Pay {
        com.acme.Wallet wallet;
        @Retryable void pay(long n) { wallet.debit(n, java.util.UUID.randomUUID().toString()); }
      }
      """;

  @TempDir Path folder;
  private Workspace project;

  @BeforeEach
  void open() {
    project = new Workspace(folder);
  }

  @Test
  void eachFileHasTheSettingsNearestToIt() throws IOException {
    project.write("a/idemlint.toml", RULE_OFF);
    project.write("a/" + PAY, FAULTY);
    project.write("b/" + PAY, FAULTY);
    assertThat(project.run("check --format json a b").findings()).containsExactly("b/" + FINDING);

    project.write("idemlint.toml", RULE_OFF);
    project.write("a/idemlint.toml", "");
    assertThat(project.run("check --format json").findings()).containsExactly("a/" + FINDING);
    assertThat(project.run("check --config idemlint.toml").status()).isZero();

    project.write("idemlint.toml", "exclude = [\"a\"]");
    assertThat(project.run("check --format json").findings()).containsExactly("b/" + FINDING);
  }

  @Test
  void entriesHoldInTheirOwnFolderOnly() throws IOException {
    project.write("a/idemlint.toml", WALLET);
    project.write("b/idemlint.toml", WALLET + "[[stable]]\ncalls = \"java.util.UUID#randomUUID\"");
    for (String service : new String[] {"a", "b", "c"}) {
      project.write(service + "/Pay.java", DEBITS.formatted(service));
    }

    assertThat(project.run("check --format json").findings())
        .containsExactly("a/Pay.java:4 UnstableKeyInRetry");
    assertThat(project.run("audit").out()).contains("2 payment writes.", "1 fresh.");
  }

  @Test
  void aFaultThatCrossesFoldersHasTheEntriesOfBoth() throws IOException {
    project.write("lib/idemlint.toml", WALLET);
    project.write(
        "lib/Till.java",
        "package p; class Till { com.acme.Wallet w; void take(String k) { w.debit(1, k); } }");
    project.write("app/idemlint.toml", "[[retry]]\nannotations = \"com.acme.Again\"");
    project.write(
        "app/App.java",
        "package p; class App { @com.acme.Again void run(Till t) { t.take(\"\" + System.nanoTime()); } }");

    assertThat(project.run("check --format json").findings())
        .containsExactly("app/App.java:1 UnstableKeyInRetry");
  }

  @Test
  void aServiceHasItsOwnBaselineOrElseTheOneAbove() throws IOException {
    project.write("idemlint.toml", "baseline = \"all.json\"");
    project.write("a/idemlint.toml", "");
    project.write("b/idemlint.toml", "baseline = \"own.json\"");
    project.write("a/" + PAY, FAULTY);
    project.write("b/" + PAY, FAULTY);
    project.run("check --write-baseline all.json a");
    project.run("check --write-baseline b/own.json b");

    assertThat(project.run("check").out()).endsWith("no findings (2 in the baseline).\n");
  }

  @Test
  void twoStarsExcludeEverything() throws IOException {
    project.write(PAY, FAULTY);
    project.write("idemlint.toml", "exclude = [\"**\"]");

    assertThat(project.run("check").status()).isZero();
  }

  @Test
  void aFolderWithNoCodeIsNotClean() {
    assertIncomplete(project.run("check"), "holds no Java or Kotlin code");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aDeadLinkMattersUnlessItStoodForAnotherKindOfFile() throws IOException {
    project.write(PAY, CORRECT);
    Files.createSymbolicLink(folder.resolve("NOTES.md"), folder.resolve("gone"));
    assertThat(project.run("check").status()).isZero();

    Files.createSymbolicLink(folder.resolve("billing"), folder.resolve("gone"));
    assertIncomplete(project.run("check"), "billing: is a link");
    assertThat(project.run("check --exclude billing").status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-32", "IBM037"})
  void aWrongEncodingIsNamed(String encoding) throws IOException {
    project.write(PAY, FAULTY);

    assertIncomplete(project.run("check --encoding " + encoding), "is not " + encoding + " text");
  }

  @Test
  void unicodeEscapesAnywhereChangeNothing() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      StringBuilder text = new StringBuilder();
      for (char c : FAULTY.replace("String key", "/* \\\\u */ String key").toCharArray()) {
        boolean escapes = c != '\n' && c != '\\' && c != 'u' && random.nextInt(6) == 0;
        text.append(escapes ? "\\u%04x".formatted((int) c) : c);
      }
      project.write(PAY, text.toString());

      assertThat(project.run("check --format json").findings())
          .as("%s", text)
          .containsExactly(FINDING);
    }
  }

  @Test
  void anEscapedLineBreakEndsAComment() throws IOException {
    project.write(PAY, FAULTY.replace("String key", "// x \\u000a String key"));

    assertThat(project.run("check").out()).contains(PAY + ":11:32");
  }

  private static void assertIncomplete(Outcome outcome, String cause) {
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(cause);
    assertThat(outcome.out()).doesNotContain("no findings");
  }
}
