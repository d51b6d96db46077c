package dev.idemlint.samples.helidon.retry;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import com.stripe.exception.StripeException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.helidon.Application;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import jakarta.enterprise.inject.se.SeContainer;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RetryTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @Test
  void faultyCheckoutChargesTwiceAfterLostResponse() throws StripeException {
    try (SeContainer helidon = Application.start(stripe.client(), FaultyCheckout.class)) {
      stripe.loseNextResponse();
      helidon.select(FaultyCheckout.class).get().pay(ORDER);
    }

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
  }

  @Test
  void fixedCheckoutChargesOnce() throws StripeException {
    try (SeContainer helidon = Application.start(stripe.client(), FixedCheckout.class)) {
      stripe.loseNextResponse();
      helidon.select(FixedCheckout.class).get().pay(ORDER, UUID.randomUUID().toString());
    }

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyCheckout() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .containsExactly(
            "UnstableKeyInRetry in FaultyCheckout.java: String key = UUID.randomUUID().toString();");
  }
}
