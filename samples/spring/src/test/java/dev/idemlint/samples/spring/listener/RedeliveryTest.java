package dev.idemlint.samples.spring.listener;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.stub.StripeStub;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.jms.core.JmsTemplate;

class RedeliveryTest {
  @AutoClose private final StripeStub stripe = new StripeStub();

  @Test
  void faultyListenerChargesForEachDelivery() {
    failTheFirstDeliveryTo(FaultyOrderListener.class);

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
  }

  @Test
  void fixedListenerChargesOnce() {
    failTheFirstDeliveryTo(FixedOrderListener.class);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyListener() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyOrderListener.class))
        .containsExactly(
            "UnstableKeyInListener in FaultyOrderListener.java: String key = UUID.randomUUID().toString();");
  }

  private void failTheFirstDeliveryTo(Class<?> listener) {
    stripe.loseNextResponse();
    try (var spring = Application.start(stripe, Broker.class, listener)) {
      spring
          .getBean(JmsTemplate.class)
          .convertAndSend("orders", new Order("order-1", "cus_1", 4999));
      await().atMost(1, MINUTES).until(() -> stripe.ledger().entries().size() >= 2);
    }
  }
}
