package dev.idemlint.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Step;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A trace that is the very same object was not worked out again. */
class ReuseTest {
  private static final String PAYER =
      """
      class %1$s {
        @Retry
        void pay(Object params) {
          Charge.create(params, RequestOptions.builder().setIdempotencyKey(%1$sKeys.next()).build());
        }
      }
      """;
  private static final String KEYS =
      "class %sKeys { static String next() { return UUID.randomUUID().toString(); } }";

  @TempDir Path folder;

  @Test
  void onlyWhatAnEditTouchesIsAnalysedAgain() throws Exception {
    for (String name : List.of("Bar", "Shop")) {
      Files.writeString(folder.resolve(name + ".java"), PAYER.formatted(name));
      Files.writeString(folder.resolve(name + "Keys.java"), KEYS.formatted(name));
    }
    try (Scanner scanner =
        Scanner.open(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS))) {
      List<List<Step>> before = traces(scanner);

      scanner.replace(folder.resolve("ShopKeys.java"), "\n" + KEYS.formatted("Shop"));
      List<List<Step>> after = traces(scanner);

      assertThat(after).hasSize(2);
      assertThat(after.get(0)).isSameAs(before.get(0));
      assertThat(after.get(1)).isNotEqualTo(before.get(1));
    }
  }

  private static List<List<Step>> traces(Scanner scanner) {
    return scanner.scan().findings().stream().map(each -> each.finding().trace()).toList();
  }
}
