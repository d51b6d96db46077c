package dev.idemlint.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Step;
import dev.idemlint.scanner.source.SourceProgram;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

  @Test
  void aCallerOfEditedCodeKnowsWhichCallsItMustEnter() {
    String gateway =
        """
        class Gateway {
          static void charge(Object params, String key) {
            Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
          }
        }
        """;
    String shop =
        "class Shop { @Retry void pay(Object it) { Gateway.charge(it, ShopKeys.next()); } }";
    SourceProgram program =
        SourceProgram.of(
            Map.of(
                "/Gateway.java",
                gateway,
                "/Shop.java",
                shop,
                "/ShopKeys.java",
                KEYS.formatted("Shop")),
            Catalogue.builtIn());
    Analyzer editor = Analyzer.reusing(Catalogue.builtIn());
    Analysis first = editor.analyze(program);

    program.put("/Gateway.java", "\n" + gateway);
    Analysis second = editor.analyze(program);

    assertThat(second.findings()).hasSize(1);
    assertThat(second.work()).isLessThan(first.work() * 2 / 3);
  }

  private static List<List<Step>> traces(Scanner scanner) {
    return scanner.scan().findings().stream().map(each -> each.finding().trace()).toList();
  }
}
