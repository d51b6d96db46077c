package dev.idemlint.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A provider is known by the base URL that the settings give to a client's bean. */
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

  @TempDir Path folder;

  @Test
  void providersHostMakesThePaymentKnown() throws Exception {
    write("resources/application.properties", "billing.url=https://api.tosspayments.com");

    assertThat(rules()).containsExactly(Rule.UNSTABLE_KEY_IN_SCHEDULE);
  }

  @Test
  void anotherHostLeavesItInferred() throws Exception {
    write("resources/application.properties", "billing.url=https://billing.example.com");

    assertThat(rules()).containsExactly(Rule.SUSPECTED_DOUBLE_PAYMENT);
  }

  @Test
  void productionProfileThatIsSilentHidesNoOther() throws Exception {
    write("resources/application-billing.properties", "billing.url=https://api.tosspayments.com");
    write("resources/application-prod.properties", "server.port=80");

    assertThat(rules()).containsExactly(Rule.UNSTABLE_KEY_IN_SCHEDULE);
  }

  private void write(String path, String text) throws Exception {
    Path file = folder.resolve("src/main").resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private List<Rule> rules() throws Exception {
    write("java/Shop.java", SHOP);
    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS));
    return result.findings().stream().map(it -> it.finding().rule()).toList();
  }
}
