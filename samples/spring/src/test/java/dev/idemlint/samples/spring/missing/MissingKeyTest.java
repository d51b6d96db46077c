package dev.idemlint.samples.spring.missing;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import com.stripe.exception.StripeException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.stub.Ledger;
import dev.idemlint.samples.stub.StripeStub;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;

class MissingKeyTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @AutoClose
  private final ConfigurableApplicationContext spring =
      Application.start(stripe, FaultyCheckout.class, FixedCheckout.class);

  @Test
  void faultyCheckoutChargesTwiceUnderKeysThatTheSdkMakes() throws StripeException {
    stripe.loseNextResponse();

    spring.getBean(FaultyCheckout.class).pay(ORDER);

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
    assertThat(stripe.ledger().entries())
        .extracting(Ledger.Entry::key)
        .doesNotContainNull()
        .doesNotHaveDuplicates();
  }

  @Test
  void fixedCheckoutChargesOnce() throws StripeException {
    stripe.loseNextResponse();

    spring.getBean(FixedCheckout.class).pay(ORDER, UUID.randomUUID().toString());

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyCheckout() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .containsExactly(
            "MissingIdempotencyKey in FaultyCheckout.java: return stripe.v1().charges().create(order.toCharge());");
  }
}
