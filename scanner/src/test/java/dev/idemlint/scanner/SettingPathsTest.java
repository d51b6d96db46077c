package dev.idemlint.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A setting is found by the way that the code takes to it. */
class SettingPathsTest {
  private static final String SHOP =
      """
      import io.smallrye.config.ConfigMapping;
      import java.util.Map;
      import java.util.UUID;
      import org.springframework.beans.factory.annotation.Value;
      import org.springframework.boot.context.properties.ConfigurationProperties;
      import org.springframework.core.env.Environment;
      import org.springframework.retry.annotation.Retryable;
      import org.springframework.web.client.RestClient;

      record Api(String url) {}

      @ConfigurationProperties("bank")
      record Bank(Api payouts, Api other, Map<String, String> urls) {}

      @ConfigMapping(prefix = "bank")
      interface Mapped {
        Part payouts();

        interface Part { String url(); }
      }

      class Payouts {
        private RestClient client;
        private Bank bank;
        private Mapped mapped;
        private Environment environment;
        @Value("${bank.host}") private String host;
        @Value("${bank.header}") private String header;
        @Value("${bank.payout-path}") private String payouts;
        @Value("${bank.contact-path}") private String contacts;

        @Retryable
        void send(long cents) {
          client.post().uri(%s)%s.body(Map.of("amount", cents)).retrieve();
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bank.payouts().url()",
        "bank.urls().get(\"payouts\")",
        "mapped.payouts().url()",
        "environment.getProperty(\"bank.payouts.url\")",
        "\"https://\" + host"
      })
  void providersHostMakesThePaymentKnown(String base) throws Exception {
    assertThat(rules(base, "")).containsExactly(Rule.MISSING_IDEMPOTENCY_KEY);
  }

  @Test
  void anotherPropertyOfTheSameClassHasItsOwnHost() throws Exception {
    assertThat(rules("bank.other().url()", "")).containsExactly(Rule.SUSPECTED_DOUBLE_PAYMENT);
  }

  @Test
  void settingNamesTheKeysHeader() throws Exception {
    assertThat(rules("bank.other().url()", ".header(header, UUID.randomUUID().toString())"))
        .containsExactly(Rule.UNSTABLE_KEY_IN_RETRY);
  }

  @Test
  void bareWordIsAPartOfThePath() throws Exception {
    String base = "\"https://api.razorpay.com/v1/\" + ";
    assertThat(rulesAt(base + "payouts", "")).containsExactly(Rule.MISSING_IDEMPOTENCY_KEY);
    assertThat(rulesAt(base + "contacts", "")).isEmpty();
  }

  private List<Rule> rules(String base, String header) throws Exception {
    return rulesAt(base + " + \"/transfer\"", header);
  }

  private List<Rule> rulesAt(String url, String header) throws Exception {
    Path main = folder.resolve("src/main");
    Files.writeString(
        Files.createDirectories(main.resolve("java")).resolve("Shop.java"),
        SHOP.formatted(url, header));
    Files.writeString(
        Files.createDirectories(main.resolve("resources")).resolve("application.properties"),
        """
        bank.payouts.url=https://api.paystack.co
        bank.urls.payouts=https://api.paystack.co
        bank.other.url=https://bank.example
        bank.host=api.paystack.co
        bank.payout-path=payouts
        bank.contact-path=contacts
        bank.header=Idempotency-Key
        """);
    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS));
    return result.findings().stream().map(it -> it.finding().rule()).toList();
  }
}
