package dev.idemlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.cli.Workspace.Outcome;
import dev.idemlint.scanner.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive's launcher and the checkout's, as a shell runs them. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(180)
class LauncherIT {
  private static final String RELEASE = "idemlint-" + Release.current();

  /** A copy of the launcher's files, with an {@code mvn} that is noisy and hands out our jar. */
  private static final String CHECKOUT =
      """
      mkdir -p "my clone/cli/src/main" "my clone/core/src/main" bin
      cp "$CLI/../idemlint" "my clone"
      cp -R "$CLI/src/main/dist" "my clone/cli/src/main"
      touch "my clone/core/src/main/A.java"
      cat >bin/mvn <<END
      #!/bin/sh
      echo built | tee -a "$PWD/builds"
      sleep 1
      [ ! -f broken ] && cp "$CLI/target/idemlint.jar" cli/target
      END
      chmod +x bin/mvn
      ln -s "../my clone/idemlint" bin/idemlint
      PATH=$PWD/bin:$PATH
      """;

  @TempDir Path folder;

  @Test
  void theArchiveRunsTheMainJobWhereverItIsUnpacked() throws Exception {
    new Workspace(folder).write("Pay.java", Workspace.FAULTY);

    Outcome outcome =
        shell(
            """
            mkdir "my tools" && tar -xzf "$CLI/target/$RELEASE.tar.gz" -C "my tools"
            ln -s "my tools/$RELEASE/bin/idemlint" idemlint
            accented=$(printf 'caf\\303\\251')
            mkdir "$accented" && mv Pay.java "$accented"
            LC_ALL=C ./idemlint check --format json "$accented"
            status=$?
            rm -r "$accented"
            exit $status
            """);

    assertThat(outcome.findings()).containsExactly("café/Pay.java:11 UnstableKeyInRetryLoop");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(folder.resolve("cache/idemlint")).isDirectoryContaining("glob:**.jsa");
    assertThat(folder.resolve("my tools/" + RELEASE + "/bin/idemlint.cmd"))
        .content(UTF_8)
        .startsWith("@echo off\r\n");
  }

  @Test
  void theCheckoutBuildsOnceForConcurrentRunsAndAgainAfterAChange() throws Exception {
    Outcome outcome =
        shell(
            CHECKOUT
                + """
                idemlint --version & idemlint --version & wait
                idemlint --version
                wc -l <builds | tr -d ' '
                rm "my clone/core/src/main/A.java"
                idemlint --version
                wc -l <builds | tr -d ' '
                """);

    String version = "idemlint " + Release.current();
    assertThat(outcome.out().lines()).containsExactly(version, version, version, "1", version, "2");
  }

  @Test
  void aFailedBuildGivesItsLogAndStatus2() throws Exception {
    Outcome outcome = shell(CHECKOUT + "touch 'my clone/broken'; idemlint --version");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("built\n", "error: idemlint could not be built");
  }

  @Test
  void aMissingJavaGivesOneLineAndStatus2() throws Exception {
    Outcome outcome = shell("JAVA_HOME=$PWD \"$CLI/src/main/dist/bin/idemlint\" --version");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains("needs Java 17");
  }

  @Test
  void aJvmThatCannotStartGivesStatus2() throws Exception {
    Outcome outcome =
        shell(CHECKOUT + "idemlint --version && IDEMLINT_JAVA_OPTS=-Xmx256 idemlint check");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("error: Java ended with status 1");
  }

  @Test
  void bashCompletesOptionsAndTheirValues() throws Exception {
    Outcome outcome =
        shell(
            """
            "$JAVA_HOME/bin/java" -jar "$CLI/target/idemlint.jar" completion >completion.sh
            bash -c 'source completion.sh
              for COMP_LINE in "idemlint au" "idemlint check --format sa" "idemlint explain Frag"; do
                COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMPREPLY=()
                _complete_idemlint; echo "${COMPREPLY[@]}"
              done'
            """);

    assertThat(outcome.out().lines()).containsExactly("audit", "sarif", "FragileRetry");
  }

  private Outcome shell(String script) throws IOException, InterruptedException {
    Path out = folder.resolve("stdout");
    Path err = folder.resolve("stderr");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", script)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    shell.environment().put("CLI", Path.of("").toAbsolutePath().toString());
    shell.environment().put("RELEASE", RELEASE);
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    return new Outcome(shell.start().waitFor(), Files.readString(out), Files.readString(err));
  }
}
