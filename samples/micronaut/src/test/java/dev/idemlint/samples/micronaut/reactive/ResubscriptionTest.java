package dev.idemlint.samples.micronaut.reactive;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.micronaut.Application;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import io.micronaut.context.ApplicationContext;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ResubscriptionTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @AutoClose private final ApplicationContext micronaut = Application.using(stripe).start();

  @Test
  void fragileCheckoutIsSafeToday() {
    stripe.loseNextResponse();

    micronaut.getBean(FragileCheckout.class).pay(ORDER).block();

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void sameBodyInsideMonoDeferChargesTwice() {
    stripe.loseNextResponse();

    micronaut.getBean(FaultyCheckout.class).pay(ORDER).block();

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
  }

  @Test
  void fixedCheckoutChargesOnce() {
    stripe.loseNextResponse();

    micronaut.getBean(FixedCheckout.class).pay(ORDER, UUID.randomUUID().toString()).block();

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void idemlintFlagsTheFaultyCheckoutAndWarnsOfTheFragileOne() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .containsExactlyInAnyOrder(
            "UnstableKeyInRetry in FaultyCheckout.kt: val key = UUID.randomUUID().toString()",
            "FragileRetry in FragileCheckout.kt: val key = UUID.randomUUID().toString()");
  }
}
