package dev.idemlint.samples.helidon.transactional;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import com.stripe.exception.StripeException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.helidon.Application;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import jakarta.enterprise.inject.se.SeContainer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TransactionalRetryTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @Test
  void faultyCheckoutChargesTwiceAndRecordsOnlyTheSecondCharge() throws StripeException {
    try (SeContainer helidon = Application.start(stripe.client(), FaultyCheckout.class)) {
      stripe.loseNextResponse();

      Payment payment = helidon.select(FaultyCheckout.class).get().pay(ORDER);

      assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
      assertThat(payment.chargeId()).isEqualTo("ch_2");
    }
  }

  @Test
  void fixedCheckoutChargesOnceAndKeepsItsKeyForLaterCalls() throws StripeException {
    try (SeContainer helidon = Application.start(stripe.client(), FixedCheckout.class)) {
      FixedCheckout checkout = helidon.select(FixedCheckout.class).get();
      stripe.loseNextResponse();

      assertThat(checkout.pay(ORDER).chargeId()).isEqualTo("ch_1");
      assertThat(checkout.pay(ORDER).chargeId()).isEqualTo("ch_1");

      assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED, REPLAYED);
    }
  }

  @Test
  void idemlintFlagsOnlyTheFaultyCheckout() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .containsExactly(
            "UnstableKeyInRetry in FaultyCheckout.java: Payment payment = em.merge(new Payment(order.id(), UUID.randomUUID().toString()));");
  }
}
