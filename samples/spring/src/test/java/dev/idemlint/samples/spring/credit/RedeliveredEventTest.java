package dev.idemlint.samples.spring.credit;

import static org.assertj.core.api.Assertions.assertThat;

import com.stripe.Stripe;
import com.stripe.net.Webhook;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.spring.Browser;
import dev.idemlint.samples.spring.Database;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.jdbc.core.JdbcTemplate;

class RedeliveredEventTest {
  private static final String SECRET = "whsec_stub";
  private static final String EVENT =
      """
      {"object": "event", "id": "evt_1", "type": "charge.succeeded", "api_version": "%s",
       "data": {"object": {"object": "charge", "id": "ch_1", "customer": "cus_1", "amount": 4999}}}
      """
          .formatted(Stripe.API_VERSION);

  @Test
  void faultyWebhookCreditsEachDelivery() throws Exception {
    assertThat(balanceAfterTwoDeliveriesTo(FaultyWebhook.class)).isEqualTo(2 * 4999);
  }

  @Test
  void fixedWebhookCreditsOnce() throws Exception {
    assertThat(balanceAfterTwoDeliveriesTo(FixedWebhook.class)).isEqualTo(4999);
  }

  private static Long balanceAfterTwoDeliveriesTo(Class<?> webhook) throws Exception {
    try (var spring = new AnnotationConfigApplicationContext()) {
      spring
          .getEnvironment()
          .getPropertySources()
          .addFirst(new MapPropertySource("test", Map.of("stripe.webhook-secret", SECRET)));
      spring.register(Database.class, webhook);
      spring.refresh();
      long now = Webhook.Util.getTimeNow();
      String signature =
          "t=" + now + ",v1=" + Webhook.Util.computeHmacSha256(SECRET, now + "." + EVENT);

      new Browser(spring.getBean(webhook))
          .postTwice("/stripe", EVENT, Map.of("Stripe-Signature", signature));

      return spring
          .getBean(JdbcTemplate.class)
          .queryForObject("SELECT cents FROM wallets", Long.class);
    }
  }

  @Test
  void idemlintFlagsOnlyTheFaultyWebhook() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyWebhook.class))
        .singleElement()
        .asString()
        .startsWith("RepeatedCredit in FaultyWebhook.java: ")
        .contains("jdbc.update(");
  }
}
