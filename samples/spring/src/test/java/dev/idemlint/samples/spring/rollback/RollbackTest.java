package dev.idemlint.samples.spring.rollback;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.spring.Database;
import dev.idemlint.samples.stub.StripeStub;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;

class RollbackTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @AutoClose
  private final ConfigurableApplicationContext spring =
      Application.start(
          stripe, Database.class, PaymentKeys.class, FaultyCheckout.class, FixedCheckout.class);

  @Test
  void faultyCheckoutChargesTwiceAndKeepsOnlyTheSecondKey() throws Exception {
    stripe.loseNextResponse();

    spring.getBean(FaultyCheckout.class).pay(ORDER);

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
    assertThat(storedKeys()).containsExactly(stripe.ledger().entries().get(1).key());
  }

  @Test
  void fixedCheckoutChargesOnce() throws Exception {
    stripe.loseNextResponse();

    spring.getBean(FixedCheckout.class).pay(ORDER);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
    assertThat(storedKeys()).containsExactly(stripe.ledger().entries().get(0).key());
  }

  private List<String> storedKeys() {
    return spring
        .getBean(JdbcTemplate.class)
        .queryForList("SELECT idempotency_key FROM payments", String.class);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyCheckout() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .singleElement()
        .asString()
        .startsWith("UnstableKeyInRetry in FaultyCheckout.java: ")
        .contains("keys.keyOf(order)");
  }
}
