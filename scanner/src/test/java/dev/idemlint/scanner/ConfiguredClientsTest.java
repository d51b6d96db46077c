package dev.idemlint.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A payment is known by the URL or the path that only the settings hold. */
class ConfiguredClientsTest {
  private static final String SHOP =
      """
      import java.util.Map;
      import java.util.UUID;
      import org.springframework.beans.factory.annotation.Value;
      import org.springframework.context.annotation.*;
      import org.springframework.scheduling.annotation.Scheduled;
      import org.springframework.web.client.RestClient;

      @Configuration
      class Clients {
        @Value("${billing.url}") private String url;

        @Bean RestClient client() { return RestClient.builder().baseUrl(url).build(); }
      }

      class Renewals {
        private RestClient client;

        @Scheduled(cron = "@daily")
        void renew(String card, long price) {
          client.post().uri("/v1/billing/" + card)
              .body(Map.of("amount", price, "orderId", UUID.randomUUID().toString()))
              .retrieve().toBodilessEntity();
        }
      }
      """;

  private static final String PATHS =
      """
      import java.util.Map;
      import org.springframework.boot.context.properties.ConfigurationProperties;
      import org.springframework.scheduling.annotation.Scheduled;
      import org.springframework.web.client.RestTemplate;

      @ConfigurationProperties(prefix = "bank")
      record Bank(String url, Paths paths) {
        static class Paths {
          private String nightlyRun;

          String getNightlyRun() { return nightlyRun; }
        }
      }

      class Nightly {
        private RestTemplate rest;
        private Bank bank;

        @Scheduled(cron = "@daily")
        void run(long price) {
          rest.postForObject(
              bank.url() + bank.paths().getNightlyRun(), Map.of("amount", price), String.class);
        }
      }
      """;

  private static final String RETRIED =
      """
      package shop;

      import com.stripe.exception.*;
      import com.stripe.model.Charge;
      import io.github.resilience4j.retry.annotation.Retry;
      import java.util.Map;
      import java.util.function.Predicate;

      class Picker implements Predicate<Throwable> {
        @Override public boolean test(Throwable failure) { return failure instanceof %s; }
      }

      class Till {
        @Retry(name = "cards")
        void pay(Map<String, Object> charge) throws Exception { Charge.create(charge); }
      }
      """;

  @TempDir Path folder;

  @Test
  void providersHostMakesThePaymentKnown() throws Exception {
    write("resources/application.properties", "billing.url=https://api.tosspayments.com");

    assertThat(rules(SHOP)).containsExactly(Rule.UNSTABLE_KEY_IN_SCHEDULE);
  }

  @Test
  void anotherHostLeavesItInferred() throws Exception {
    write("resources/application.properties", "billing.url=https://billing.example.com");

    assertThat(rules(SHOP)).containsExactly(Rule.SUSPECTED_DOUBLE_PAYMENT);
  }

  @Test
  void productionProfileThatIsSilentHidesNoOther() throws Exception {
    write("resources/application-billing.properties", "billing.url=https://api.tosspayments.com");
    write("resources/application-prod.properties", "server.port=80");

    assertThat(rules(SHOP)).containsExactly(Rule.UNSTABLE_KEY_IN_SCHEDULE);
  }

  @Test
  void pathInAHolderOfSettingsShowsThePayment() throws Exception {
    write("resources/application.properties", "bank.paths.nightly-run=/v2/refunds");

    assertThat(rules(PATHS)).containsExactly(Rule.SUSPECTED_DOUBLE_PAYMENT);
  }

  @Test
  void pathOfAQueryShowsNone() throws Exception {
    write("resources/application.properties", "bank.paths.nightly-run=/v2/refunds/search");

    assertThat(rules(PATHS)).isEmpty();
  }

  @Test
  void predicateInTheSettingsSaysWhatIsRetried() throws Exception {
    write(
        "resources/application.properties",
        "resilience4j.retry.instances.cards.retry-exception-predicate=shop.Picker");

    assertThat(rules(RETRIED.formatted("CardException"))).isEmpty();
    assertThat(rules(RETRIED.formatted("ApiConnectionException")))
        .containsExactly(Rule.MISSING_IDEMPOTENCY_KEY);
  }

  private void write(String path, String text) throws Exception {
    Path file = folder.resolve("src/main").resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private List<Rule> rules(String source) throws Exception {
    write("java/Shop.java", source);
    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS));
    return result.findings().stream().map(it -> it.finding().rule()).toList();
  }
}
