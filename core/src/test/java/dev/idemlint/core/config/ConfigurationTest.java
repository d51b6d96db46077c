package dev.idemlint.core.config;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigurationTest {
  private static final String SETTINGS =
      """
      exclude = ["legacy/**"]
      include-tests = true
      baseline = "config/accepted.json"

      [rules]
      UnstableKeyInBatch = "error"
      fragileretry = "OFF"
      """;

  @TempDir Path folder;

  @Test
  void readsTheSettingsHoweverAnEditorSavedThem() throws Exception {
    for (String text : List.of(SETTINGS, "\uFEFF" + SETTINGS.replace("\n", "\r\n"))) {
      Configuration configuration = Configuration.read(write(text));

      assertThat(configuration.severity(Rule.UNSTABLE_KEY_IN_BATCH)).isEqualTo(Severity.ERROR);
      assertThat(configuration.severity(Rule.FRAGILE_RETRY)).isEqualTo(Severity.OFF);
      assertThat(configuration.severity(Rule.RETRY_ON_TIMEOUT)).isEqualTo(Severity.ERROR);
      assertThat(configuration.includeTests()).isTrue();
      assertThat(configuration.baseline()).isEqualTo(folder.resolve("config/accepted.json"));
      assertThat(configuration.excludes(folder.resolve("legacy/a/Old.java"))).isTrue();
      assertThat(configuration.excludes(folder.resolve("src/New.java"))).isFalse();
    }
  }

  @Test
  void addsTheProjectsEntriesToTheCatalogue() throws Exception {
    Path file =
        write(
            """
            [[header-name]]
            names = "X-Acme-Dedup"

            [[fresh]]
            calls = ["com.acme.Ids#next"]
            """);

    Catalogue catalogue = Configuration.read(file).catalogue();

    assertThat(catalogue.keyNames().isKeyHeader("x-acme-dedup")).isTrue();
    assertThat(catalogue.keyNames().isKeyHeader("Idempotency-Key")).isTrue();
    assertThat(catalogue.aboutCall(List.of("com.acme.Ids"), "next", 0))
        .extracting(Entry::kind)
        .contains(Kind.FRESH);
    assertThat(Catalogue.builtIn().keyNames().isKeyHeader("x-acme-dedup")).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          excludes = []                      | 1 | did you mean `exclude`?
          [rule]                             | 1 | did you mean `rules`?
          [rules];UnstableKeyInBach = "off"  | 2 | did you mean `UnstableKeyInBatch`?
          [rules];FragileRetry = "warn"      | 2 | did you mean `warning`?
          [rules];FragileRetry = false       | 2 | `FragileRetry` must be a string in quotes
          [rules];exclude = ["old"]          | 2 | move `exclude` above the first [table]
          ;;[[paymnet]]                      | 3 | did you mean `payment`?
          [[fresh]];call = "a.B#c"           | 2 | did you mean `calls`?
          [[fresh]];calls = "a.B.c"          | 2 | com.example.Type#method
          [[retry]];annotations = "@a.B"     | 2 | as an import does
          [[retry]];annotations = "a.B.class" | 2 | as an import does
          [[retry]];annotations = "a.{B,C"   | 2 | as an import does
          [[retry]];annotations = "Again"    | 2 | with its package
          [[retry]];annotations = "com.acme" | 2 | it names a package
          [[payment]];calls = "Wallet#debit" | 2 | with its package
          [[fresh]];calls = "a.B#<init>"     | 2 | `new` for a constructor
          [[fresh]];calls = "a.B#c,d"        | 2 | `{one,other}`
          [[header-name]];names = "X-Key:"   | 2 | the header's name alone
          [[key]];calls = "a.B#c";arity = 2;argument = 2 | 4 | counted from 0
          exclude = "legacy"                 | 1 | must be a list in square brackets
          exclude = ["[old"]                 | 1 | `[old` is not a valid path pattern
          include-tests = "yes"              | 1 | must be true or false
          baseline = ""                      | 1 | `baseline` takes a file's path
          ;baseline = accepted.json          | 2 | not valid TOML
          """)
  void namesTheFileTheLineAndTheNearestValidName(String lines, int line, String advice)
      throws IOException {
    Path file = write(lines.replace(';', '\n'));

    assertThatThrownBy(() -> Configuration.read(file))
        .hasMessageStartingWith(file + ":" + line + ": ")
        .hasMessageContaining(advice)
        .isInstanceOfSatisfying(
            ConfigurationException.class, e -> assertThat(e.line()).isEqualTo(line));
  }

  @Test
  void aTypeOfTheUnnamedPackageNeedsNoPackage() throws Exception {
    Files.writeString(folder.resolve("Again.java"), "@interface Again {}");

    assertThat(Configuration.read(write("[[retry]]\nannotations = \"Again\"")).entries())
        .hasSize(1);
  }

  @Test
  void refusesAnotherEncodingByName() throws IOException {
    Path file = Files.writeString(folder.resolve("idemlint.toml"), SETTINGS, UTF_16);

    assertThatThrownBy(() -> Configuration.read(file)).hasMessageContaining("save it as UTF-8");
  }

  @Test
  void isFoundAboveAPathButNotBeyondItsCheckout() throws IOException {
    Path file = write("");
    Path sources = Files.createDirectories(folder.resolve("shop/src/main"));
    assertThat(Configuration.locate(sources.resolve("A.java"))).isEqualTo(file);

    Files.createDirectory(folder.resolve("shop/.git"));
    assertThat(Configuration.locate(sources)).isNull();
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("idemlint.toml"), text);
  }
}
