package dev.idemlint.scanner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The settings can keep a job or a listener from repeating. */
class ConfiguredTriggersTest {
  private static final String SHOP =
      """
      import com.stripe.model.Charge;
      import java.util.Map;
      import org.springframework.amqp.rabbit.annotation.RabbitListener;
      import org.springframework.scheduling.annotation.Scheduled;

      class Shop {
        %s
        void pay(Map<String, Object> params) throws Exception { Charge.create(params); }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Scheduled(cron = "${run}")             | run=-      | dev.port=1 | false
          @Scheduled(cron = "${run}")             | run=@daily | run=-      | true
          @Scheduled(cron = "${run}")             | run=-      | run=@daily | true
          @Scheduled(cron = "${run}")             | port=1     | port=2     | true
          @Scheduled(cron = "${run:-}")           | port=1     | port=2     | true
          @Scheduled(cron = "${run}")             | run=${R:-} | port=2     | true
          @Scheduled(cron = "${run:-}")           | run=-      | port=2     | false
          @Scheduled(cron = "-")                  | port=1     | port=2     | false
          @io.quarkus.scheduler.Scheduled(every = "{run}") | run=off | port=2 | false
          @io.quarkus.scheduler.Scheduled(every = "{run}") | run=1h  | port=2 | true
          @RabbitListener                         | RABBIT.acknowledge-mode=none | port=2 | false
          @RabbitListener                         | RABBIT.acknowledge-mode=auto | port=2 | true
          @RabbitListener(ackMode = "AUTO")       | RABBIT.acknowledge-mode=none | port=2 | true
          @RabbitListener(containerFactory = "x") | RABBIT.acknowledge-mode=none | port=2 | true
          @RabbitListener(ackMode = "NONE")       | RABBIT.retry.enabled=true    | port=2 | true
          """)
  void repeatsUnlessEveryProfileSwitchesItOff(
      String trigger, String base, String production, boolean repeats) throws Exception {
    write("java/Shop.java", SHOP.formatted(trigger));
    write(
        "resources/application.properties",
        base.replace("RABBIT", "spring.rabbitmq.listener.simple"));
    write("resources/application-prod.properties", production);

    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS));

    assertThat(result.findings().stream().map(it -> it.finding().rule()).toList())
        .isEqualTo(repeats ? List.of(Rule.MISSING_IDEMPOTENCY_KEY) : List.of());
  }

  private void write(String path, String text) throws Exception {
    Path file = folder.resolve("src/main").resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
