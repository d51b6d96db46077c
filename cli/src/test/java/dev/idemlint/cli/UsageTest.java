package dev.idemlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.cli.Workspace.Outcome;
import dev.idemlint.core.finding.Rule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                  | name a command
          chek .                              | unknown command `chek`; did you mean `check`?
          check gone                          | gone: no such file or folder
          check --frmat json .                | unknown option `--frmat`; did you mean `--format`?
          check --verbose .                   | unknown option `--verbose`. See `idemlint check --help`
          check --format                      | '--format'
          check --format xml .                | unknown format `xml`; choose from text, json, sarif
          audit --format sarif .              | choose from text, json, html
          check --report sarif .              | --report takes a value such as
          check --report json=a --report html=a | two reports would both be written to a
          check --fail-on all                 | choose from error, warning, never
          check --encoding klingon            | unknown encoding `klingon`
          check --config gone.toml            | gone.toml: cannot be read: no such file
          check --baseline gone.json          | gone.json: there is no such baseline
          check --write-baseline .            | . is a folder; name the file to write
          check --output Pay.java             | will not write to Pay.java
          check --prune-baseline              | there is no baseline to prune
          check --no-baseline --baseline a    | cannot be used together
          check --exclude [a                  | `[a` is not a valid path pattern
          check --class-path gone.jar         | gone.jar: no such file or folder
          explain RetryOnTimeOuts             | did you mean `RetryOnTimeout`?
          completion csh                      | choose from bash, zsh
          """)
  void badInputGivesOneClearLineAndStatus2(String line, String advice) {
    Outcome outcome = new Workspace(folder).run(line);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).hasLineCount(1).startsWith("error: ").contains(advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "check ", "audit ", "explain ", "completion "})
  void helpHasExamples(String command) {
    Outcome outcome = new Workspace(folder).run(command + "--help");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).startsWith("Usage: idemlint " + command).contains("Examples:");
  }

  @Test
  void theManualNamesEveryOption() throws IOException {
    String manual = Files.readString(Path.of("../docs/command.md"));

    assertThat(
            Commands.parser(Commands.NAMES)
                .getSubcommands()
                .get("check")
                .getCommandSpec()
                .options())
        .isNotEmpty()
        .allSatisfy(option -> assertThat(manual).contains(option.longestName()));
  }

  @ParameterizedTest
  @EnumSource
  void explainPrintsOneSectionOfTheRules(Rule rule) {
    assertThat(new Workspace(folder).run("explain " + rule.id()).out())
        .startsWith("## " + rule.id() + "\n")
        .contains("**Bad**", "**Good**")
        .doesNotContain("\n## ", "](samples");
  }

  @Test
  void aBugOfOursIsNeitherCleanNorABareStackTrace() {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int b) {
            throw new IllegalStateException("boom");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();

    assertThat(Main.run(new String[] {"explain"}, broken, err)).isEqualTo(2);
    assertThat(err.toString(UTF_8))
        .startsWith("error: idemlint ")
        .contains("bug of its own", "boom");
  }
}
