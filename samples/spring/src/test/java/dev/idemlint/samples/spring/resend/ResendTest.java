package dev.idemlint.samples.spring.resend;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.stub.StripeStub;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;

class ResendTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @AutoClose
  private final ConfigurableApplicationContext spring =
      Application.start(stripe, FaultyCheckout.class, FixedCheckout.class);

  @Test
  void faultyCheckoutChargesTwice() throws Exception {
    stripe.loseNextResponse();

    spring.getBean(FaultyCheckout.class).pay(ORDER, "key-1");

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
  }

  @Test
  void fixedCheckoutChargesOnce() throws Exception {
    stripe.loseNextResponse();

    spring.getBean(FixedCheckout.class).pay(ORDER, "key-1");

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyCheckout() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .singleElement()
        .asString()
        .startsWith("ResendAfterUnknownOutcome in FaultyCheckout.java: ")
        .contains("-retry");
  }
}
