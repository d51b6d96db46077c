package dev.idemlint.scanner.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineFileTest {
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
            "count": 2
          }
        ]
      }
      """;

  @TempDir Path top;

  @Test
  void anOldEntryIsWrittenBackWholeHoweverItWasSaved() throws Exception {
    String later = VERSION_1.replace("\"count\"", "\"why\": [\"old\"], \"count\"");
    BaselineFile file = new BaselineFile(save("\uFEFF" + later.replace("\n", "\r\n")));

    assertThat(file.text(file.read())).isEqualTo(VERSION_1.replace("n\": 1", "n\": 2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version": 1 | "version": 3 | :2: baseline version 3 needs a newer idemlint
          "count": 2   | "count": -1  | :10: `count` must be a whole number above 0
          "count": 2   | "count": {}  | :10: this is not a baseline's JSON
          "count": 2   | "send": 1    | :10: this is not a baseline's JSON
          "member"     | "method"     | :10: the entry that ends here has no `member`
          "rule"       | <<<<<<< HEAD | :7: this is not a baseline's JSON
          "accepted"   | "findings"   | : not a baseline
          """)
  void aDamagedFileIsRefusedWithItsLine(String good, String bad, String message)
      throws IOException {
    Path file = save(VERSION_1.replace(good, bad));

    assertThatThrownBy(new BaselineFile(file)::read).hasMessageStartingWith(file + message);
  }

  private Path save(String text) throws IOException {
    return Files.writeString(top.resolve("baseline.json"), text);
  }
}
