package dev.idemlint.core.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them, and as nobody should. */
class SettingsFilesTest {
  private static final Map<String, String> SWITCHED_OFF =
      Map.of(
          "application.yml",
          """
          # Zahlungen für Café 😀
          version: @project.version@
          once: &once
            max-attempts: 1
          resilience4j:
            retry:
              instances:
                cards:
                  wait-duration: 1s
                  <<: *once
          ---
          spring.profiles: [dev, test]
          resilience4j.retry.instances.cards.max-attempts: "5"
          """,
          "application.properties",
          """
          resilience4j.retry.instances.cards.max-attempts=1
          # Zahlungen für Café 😀
          #---
          spring.config.activate.on-profile=dev
          resilience4j.retry.instances.cards.max-attempts : 5
          """);

  private SampleModule module;

  @BeforeEach
  void create(@TempDir Path root) {
    module = new SampleModule(root.resolve("a module"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"application.yml", "application.properties"})
  void readsAFileHoweverItWasSaved(String name) throws IOException {
    List<UnaryOperator<String>> editors =
        List.of(
            text -> text,
            text -> "\uFEFF" + text,
            text -> text.replace("\n", "\r\n"),
            text -> text.replace("\n", "\r"),
            text -> text.replace("\n", "  \n"),
            String::stripTrailing);
    for (UnaryOperator<String> editor : editors) {
      String text = editor.apply(SWITCHED_OFF.get(name));
      Settings settings = new Settings(Catalogue.builtIn());

      assertThat(module.write(name, text).cards(settings).on()).as(text).isFalse();
      assertThat(settings.problems()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"application.yml", "application.properties"})
  void aDamagedFileIsReadOrNamedAndNeverThrows(String name) throws IOException {
    Random random = new Random(15);
    String letters = "\n\t :-[]{}&*!|>'\"%@`#\\u$<,?=\0";
    int refused = 0;
    for (int round = 0; round < 500; round++) {
      StringBuilder text = new StringBuilder(SWITCHED_OFF.get(name).replace("😀", ""));
      for (int edit = random.nextInt(4); edit >= 0; edit--) {
        int at = random.nextInt(text.length());
        text.replace(
            at, at + random.nextInt(3), "" + letters.charAt(random.nextInt(letters.length())));
      }
      Settings settings = new Settings(Catalogue.builtIn());
      RetrySettings read = module.write(name, text.toString()).cards(settings);
      if (!settings.problems().isEmpty()) {
        refused++;
        assertThat(read).as("%s", text).isEqualTo(RetrySettings.SILENT);
      }
    }
    assertThat(refused).isBetween(1, 499);
  }

  @Test
  void aBrokenFileMattersOnlyIfItMaySayWhatWasAsked() throws IOException {
    assertThat(problemOf("resilience4j.retry.instances.cards:\n\tmaxAttempts: 1"))
        .matches(Problem::matters)
        .extracting(Problem::message)
        .asString()
        .contains("not valid YAML in line 2");
    assertThat(problemOf("server:\n\tport: 1").matters()).isFalse();
  }

  @Test
  void refusesWhatIsPastALimit() throws IOException {
    StringBuilder laughs = new StringBuilder("a0: &a0 {x: y}\n");
    for (int i = 1; i < 30; i++) {
      laughs.append("a%d: &a%<d {l: *a%d, r: *a%<d}\n".formatted(i, i - 1));
    }

    assertThat(problemOf(laughs.toString()).message()).contains("more than 16 MB");
    assertThat(problemOf("a: " + "[".repeat(100_000)).message()).contains("deeper than 64");
    assertThat(problemOf("a: &a {b: *a}").message()).contains("deeper than 64");
    assertThat(problemOf("#".repeat(2 << 20)).message()).contains("larger than 1 MB");
    assertThat(problemOf("a\0:\0").message()).contains("UTF-8");
  }

  private Problem problemOf(String yaml) throws IOException {
    Settings settings = new Settings(Catalogue.builtIn());
    module.write("application.yml", yaml).cards(settings);
    assertThat(settings.problems()).hasSize(1);
    return settings.problems().get(0);
  }
}
