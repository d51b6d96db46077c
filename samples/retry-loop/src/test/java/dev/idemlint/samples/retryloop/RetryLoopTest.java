package dev.idemlint.samples.retryloop;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RetryLoopTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @Test
  void faultyLoopChargesTwiceAfterLostResponse() throws StripeException {
    stripe.loseNextResponse();

    new FaultyCheckout(stripe.client()).pay(ORDER);

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
  }

  @Test
  void fixedLoopGetsTheFirstChargeBack() throws StripeException {
    stripe.loseNextResponse();

    Charge charge = new FixedCheckout(stripe.client()).pay(ORDER);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
    assertThat(charge.getId()).isEqualTo("ch_1");
  }

  @Test
  void idemlintFlagsOnlyTheFaultyLoop() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .containsExactly(
            "UnstableKeyInRetryLoop in FaultyCheckout.java: String key = UUID.randomUUID().toString();");
  }
}
