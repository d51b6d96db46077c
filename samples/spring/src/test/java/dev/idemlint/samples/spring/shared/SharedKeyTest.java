package dev.idemlint.samples.spring.shared;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REFUSED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.stripe.exception.IdempotencyException;
import com.stripe.exception.StripeException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.stub.StripeStub;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;

class SharedKeyTest {
  private static final Order FIRST = new Order("order-1", "cus_1", 4999);
  private static final Order SECOND = new Order("order-2", "cus_2", 1500);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @AutoClose
  private final ConfigurableApplicationContext spring =
      Application.start(stripe, FaultyCheckout.class, FixedCheckout.class);

  @Test
  void faultyCheckoutSurvivesTheRetryButDropsTheNextPayment() throws StripeException {
    stripe.loseNextResponse();
    spring.getBean(FaultyCheckout.class).pay(FIRST);

    assertThatThrownBy(() -> spring.getBean(FaultyCheckout.class).pay(SECOND))
        .isInstanceOf(IdempotencyException.class);
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED, REFUSED);
  }

  @Test
  void fixedCheckoutChargesEachOrderOnce() throws StripeException {
    stripe.loseNextResponse();
    spring.getBean(FixedCheckout.class).pay(FIRST);
    spring.getBean(FixedCheckout.class).pay(SECOND);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED, CHARGED);
    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-2");
  }

  @Test
  void idemlintFlagsOnlyTheFaultyCheckout() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .containsExactly(
            "SharedIdempotencyKey in FaultyCheckout.java: RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();");
  }
}
