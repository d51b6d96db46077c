package dev.idemlint.samples.forks;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.IN_FLIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import com.stripe.model.Charge;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HedgedForksTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @BeforeEach
  void letBothForksReachStripe() {
    stripe.holdResponsesUntil(2);
  }

  @Test
  void faultyForksBothChargeThoughNothingFails() throws InterruptedException {
    new FaultyHedgedCheckout(stripe.client()).pay(ORDER);

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
  }

  @Test
  void fixedForksChargeOnce() throws InterruptedException {
    Charge charge = new FixedHedgedCheckout(stripe.client()).pay(ORDER);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, IN_FLIGHT);
    assertThat(charge.getId()).isEqualTo("ch_1");
  }

  @Test
  void idemlintFlagsOnlyTheFaultyForks() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyHedgedCheckout.class))
        .containsExactly(
            "UnstableKeyInFork in FaultyHedgedCheckout.java: scope.fork(() -> send(order, UUID.randomUUID().toString()));");
  }
}
