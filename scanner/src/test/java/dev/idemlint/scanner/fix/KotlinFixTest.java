package dev.idemlint.scanner.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.fix.Fix;
import dev.idemlint.core.fix.TextEdit;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KotlinFixTest {
  private static final String TOP =
      """
      package shop

      import com.stripe.exception.ApiConnectionException
      import com.stripe.model.Charge
      import com.stripe.net.RequestOptions
      import com.stripe.param.ChargeCreateParams
      import java.util.UUID

      fun send(params: ChargeCreateParams, key: String): Charge =
          Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build())

      fun <T> retry(work: () -> T): T {
          var failures = 0
          while (true) {
              try {
                  return work()
              } catch (e: ApiConnectionException) {
                  if (++failures == 3) throw e
              }
          }
      }

      """;
  private static final String REPEAT =
      """
      fun pay(params: ChargeCreateParams, id: String): Charge? {
      %s    repeat(3) {
      %s        try {
                  return %s
              } catch (e: ApiConnectionException) {
                  Thread.sleep(100)
              }
          }
          return null
      }
      """;
  private static final String RANDOM = "UUID.randomUUID().toString()";

  @TempDir Path folder;

  @Test
  void movesTheDeclarationAboveAnInlineLoop() throws Exception {
    String key = "val key = " + RANDOM + "\n";
    assertFixes(
        TOP + REPEAT.formatted("", "        " + key, "send(params, key)"),
        TOP + REPEAT.formatted("    " + key, "", "send(params, key)"));
  }

  @Test
  void takesTheFreshPartOutOfATemplate() throws Exception {
    assertFixes(
        TOP + REPEAT.formatted("", "", "send(params, \"$id-${UUID.randomUUID()}\")"),
        TOP
            + REPEAT.formatted(
                "    val keyNonce = UUID.randomUUID()\n", "", "send(params, \"$id-${keyNonce}\")"));
  }

  @Test
  void givesAnExpressionBodyABlock() throws Exception {
    String head = TOP + "fun pay(params: ChargeCreateParams) = ";
    assertFixes(
        head + "retry { send(params, " + RANDOM + ") }\n",
        head
            + "run { val idempotencyKey = "
            + RANDOM
            + "; retry { send(params, idempotencyKey) } }\n");
  }

  @Test
  void addsAMissingKeyWithItsImport() throws Exception {
    String keyed =
        "Charge.create(params, RequestOptions.builder().setIdempotencyKey(idempotencyKey).build())";
    assertFixes(
        TOP.replace("import java.util.UUID\n", "")
            + REPEAT.formatted("", "", "Charge.create(params)"),
        TOP + REPEAT.formatted("    val idempotencyKey = " + RANDOM + "\n", "", keyed));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "inline fun charge(p: ChargeCreateParams) = send(p, UUID.randomUUID().toString())",
        "fun charge(p: ChargeCreateParams, key: String = UUID.randomUUID().toString()) = send(p, key)"
      })
  void neverMovesACallThatBringsTheKeyAndTheSendWithIt(String helper) throws Exception {
    String text = TOP + helper + "\n" + REPEAT.formatted("", "", "charge(params)");
    assertThat(fixed(text)).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "@Suppress(\"unused\")\n"})
  void suppressesBelowTheComment(String annotation) throws Exception {
    String method = REPEAT.formatted("", "", "send(params, " + RANDOM + ")");
    String text = TOP + "/** Pays. */\n" + annotation + method;
    ScanResult result = scan(text);
    Fix fix =
        new SourceFixes(result.sources())
            .suppression(result.findings().get(0).finding())
            .orElseThrow();

    String suppressed = TextEdit.apply(fix.edits(), text);

    assertThat(suppressed)
        .containsPattern("\\*/\n@Suppress\\((\"unused\", )?\"UnstableKeyInRetry\\w*\"\\)\nfun pay");
    assertThat(scan(suppressed).findings()).isEmpty();
  }

  private void assertFixes(String before, String after) throws Exception {
    assertThat(fixed(before)).isEqualTo(after);
    assertThat(scan(after).findings()).isEmpty();
  }

  private String fixed(String text) throws Exception {
    ScanResult result = scan(text);
    assertThat(result.findings()).isNotEmpty();
    new SourceFixes(result.sources())
        .patch(result.findings().stream().map(Reported::finding).toList(), path -> UTF_8)
        .apply();
    return Files.readString(folder.resolve("Shop.kt"));
  }

  private ScanResult scan(String text) throws Exception {
    Files.writeString(folder.resolve("Shop.kt"), text);
    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS));
    assertThat(result.problems()).isEmpty();
    return result;
  }
}
