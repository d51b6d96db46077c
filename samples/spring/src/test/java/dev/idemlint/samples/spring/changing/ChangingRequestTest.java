package dev.idemlint.samples.spring.changing;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REFUSED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.stripe.exception.IdempotencyException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.stub.StripeStub;
import java.time.Instant;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;

class ChangingRequestTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @AutoClose
  private final ConfigurableApplicationContext spring =
      Application.start(stripe, FaultyCheckout.class, FixedCheckout.class);

  @Test
  void faultyCheckoutChargesAndReportsAFailure() {
    stripe.loseNextResponse();

    assertThatThrownBy(() -> spring.getBean(FaultyCheckout.class).pay(ORDER, "key-1"))
        .isInstanceOf(IdempotencyException.class);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REFUSED);
  }

  @Test
  void fixedCheckoutGetsItsCharge() throws Exception {
    stripe.loseNextResponse();

    spring.getBean(FixedCheckout.class).pay(ORDER, "key-1", Instant.now());

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyCheckout() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .singleElement()
        .asString()
        .startsWith("RequestChangesUnderKey in FaultyCheckout.java: ")
        .contains("Instant.now()");
  }
}
