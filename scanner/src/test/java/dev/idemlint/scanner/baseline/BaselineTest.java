package dev.idemlint.scanner.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.MadeUpRun;
import dev.idemlint.scanner.ScanResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
  /** Files of this form are in users' repositories, so every release must go on reading it. */
  private static final String VERSION_1 =
      """
      {
        "version": 1,
        "accepted": [
          {
            "path": "src/Pay.java",
            "member": "shop.Pay#pay",
            "rule": "UnstableKeyInRetry",
            "code": "ids.next(order)",
            "count": 1
          }
        ]
      }
      """;

  private static final String CODE = "ids.next(order)";

  @TempDir Path top;
  private Path file;

  @BeforeEach
  void accept() throws IOException {
    file = Files.writeString(top.resolve("baseline.json"), VERSION_1);
  }

  @Test
  void isWrittenWithoutLinesOrAbsolutePaths() throws IOException {
    Path written = top.resolve("written.json");

    Baseline.write(written, run("\n\nkey = ids.next(order);", CODE).result());

    assertThat(Files.readString(written)).isEqualTo(VERSION_1);
  }

  @Test
  void survivesMovedLinesAndReformatting() throws Exception {
    String reformatted = "ids\r\n\t\t.next( // why\r\n /* the */ order )";

    Baseline.Sifted sifted = sift(run("\r\n\r\n\r\nkey = " + reformatted + ";", reformatted));

    assertThat(sifted.accepted()).hasSize(1);
    assertThat(sifted.fresh()).isEmpty();
    assertThat(sifted.unmatched()).isEmpty();
  }

  @Test
  void neverHidesANewCopyOfAnOldFault() throws Exception {
    assertThat(sift(run("a = ids.next(order);\nb = ids.next(order);", CODE)).fresh()).hasSize(2);
  }

  @Test
  void aChangedFaultIsNewAndItsOldEntryIsStale() throws Exception {
    Baseline.Sifted sifted = sift(run("key = ids.next(refund);", "ids.next(refund)"));

    assertThat(sifted.fresh()).hasSize(1);
    assertThat(sifted.unmatched())
        .singleElement()
        .matches(entry -> entry.fault().code().equals(CODE));
  }

  @Test
  void isNotWrittenFromAnIncompleteRun() {
    ScanResult incomplete = run("", CODE).problem("Broken.java", true).result();

    assertThatThrownBy(() -> Baseline.write(file, incomplete)).isInstanceOf(IOException.class);
    assertThat(file).hasContent(VERSION_1);
  }

  @Test
  void opensWithWindowsLineEndsAByteOrderMarkAndFieldsOfALaterRelease() throws Exception {
    String later = VERSION_1.replace("\"count\"", "\"why\": [\"old\"], \"count\"");
    Files.writeString(file, "\uFEFF" + later.replace("\n", "\r\n"));

    assertThat(sift(run(CODE, CODE)).accepted()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version": 1 | "version": 2 | :2: baseline version 2 needs a newer idemlint
          "count": 1   | "count": -1  | :10: `count` must be a whole number above 0
          "member"     | "method"     | :10: the entry that ends here has no `member`
          "rule"       | <<<<<<< HEAD | :7: this is not a baseline's JSON
          "accepted"   | "findings"   | : not a baseline
          """)
  void aDamagedFileIsRefusedWithItsLine(String good, String bad, String message)
      throws IOException {
    Files.writeString(file, VERSION_1.replace(good, bad));

    assertThatThrownBy(() -> Baseline.read(file)).hasMessageStartingWith(file + message);
  }

  private MadeUpRun run(String text, String code) {
    return new MadeUpRun(top, "src/Pay.java", text).finding(Rule.UNSTABLE_KEY_IN_RETRY, code, "");
  }

  private Baseline.Sifted sift(MadeUpRun run) throws ConfigurationException {
    return Baseline.read(file).sift(run.result().findings(), run.result().sources());
  }
}
