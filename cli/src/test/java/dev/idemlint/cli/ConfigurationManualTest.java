package dev.idemlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each entry that docs/configuration.md shows does what the page says. */
class ConfigurationManualTest {
  private static final String PROGRAM =
      """
      package shop;

      import com.acme.Again;
      import com.acme.Ids;
      import com.acme.Nightly;
      import com.acme.Retries;
      import com.acme.bus.Handler;
      import com.acme.pay.Gateway;
      import com.acme.pay.Options;
      import com.acme.pay.Wallet;
      import java.net.http.HttpClient;
      import java.net.http.HttpRequest;

      class RequestContext {
        static String operationId() { return java.util.UUID.randomUUID().toString(); }
      }

      class Pay implements Handler {
        Wallet wallet;
        Gateway gateway;
        HttpClient http;

        %s
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UnstableKeyInRetry    | @Again void pay(long n) { wallet.debit(n, Ids.next()); }
          ''                    | @Again(times = 1) void pay(long n) { wallet.debit(n, Ids.next()); }
          ''                    | @Again void pay(long n) { wallet.debit(n, RequestContext.operationId()); }
          UnstableKeyInRetry    | void pay(long n) { Retries.run(() -> wallet.debit(n, Ids.next())); }
          MissingIdempotencyKey | @Again void pay(long n) { gateway.charge(n, new Options()); }
          UnstableKeyInRetry    | @Again void pay(long n) { var o = new Options(); o.setDedupKey(Ids.next()); gateway.refund(n, o); }
          ''                    | @Again void pay(String k) { var o = new Options(); o.setDedupKey(k); gateway.refund(1, o); }
          UnstableKeyInRetry    | @Again void pay() { http.send(HttpRequest.newBuilder().header("x-acme-dedup", Ids.next()).POST(null).build(), null); }
          MissingIdempotencyKey | @Again void pay() { http.send(HttpRequest.newBuilder(java.net.URI.create("https://api.acme.example/v2/debits")).POST(null).build(), null); }
          UnstableKeyInSchedule | @Nightly void pay() { wallet.debit(1, Ids.next()); }
          UnstableKeyInListener | public void handle(long n) { wallet.debit(n, Ids.next()); }
          """)
  void teachesIdemlintAnInHouseLibrary(String rule, String method) throws IOException {
    Workspace project = new Workspace(folder);
    project.write("idemlint.toml", examples());
    project.write("idemlint-baseline.json", "{\"version\": 1, \"accepted\": []}");
    project.write("Pay.java", PROGRAM.formatted(method));

    assertThat(String.join(", ", project.run("check --format json").findings()))
        .isEqualTo(rule.isEmpty() ? "" : "Pay.java:23 " + rule);
  }

  private static String examples() throws IOException {
    return Pattern.compile("```toml(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Path.of("../docs/configuration.md")))
        .results()
        .map(block -> block.group(1))
        .collect(Collectors.joining());
  }
}
