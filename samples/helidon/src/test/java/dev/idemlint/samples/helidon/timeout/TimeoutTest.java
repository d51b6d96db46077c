package dev.idemlint.samples.helidon.timeout;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.IN_FLIGHT;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.ApiException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.helidon.Application;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import jakarta.enterprise.inject.se.SeContainer;
import java.time.Duration;
import java.util.concurrent.Executors;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class TimeoutTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);
  private static final String KEY = "pay-order-1";

  @AutoClose private final StripeStub stripe = new StripeStub();

  /** On a slow machine, loading the SDK's classes could use up the first timeout. */
  @BeforeAll
  static void warmUpTheSdk() throws StripeException {
    try (var other = new StripeStub()) {
      other.client().v1().charges().create(ORDER.toCharge());
    }
  }

  @Test
  void faultyCheckoutSendsAgainInFlightAndReportsFailureThoughPaid() {
    assertThat(failureOfSlowPayment(FaultyCheckout.class, checkout -> checkout.pay(ORDER, KEY)))
        .isInstanceOfSatisfying(
            ApiException.class, e -> assertThat(e.getStatusCode()).isEqualTo(409));
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, IN_FLIGHT, IN_FLIGHT);
  }

  @Test
  void onPlatformThreadTheLateSuccessIsThrownAwayAndSentAgain() throws Exception {
    stripe.holdResponses();
    try (SeContainer helidon = Application.start(stripe.client(), FaultyCheckout.class);
        var requests = Executors.newSingleThreadExecutor()) {
      var result =
          requests.submit(() -> helidon.select(FaultyCheckout.class).get().pay(ORDER, KEY));
      await().atMost(1, MINUTES).until(() -> !stripe.ledger().charges().isEmpty());
      Thread.sleep(Duration.ofSeconds(3));
      stripe.releaseResponses();

      assertThat(result.get().getId()).isEqualTo("ch_1");
    }
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void fixedCheckoutSendsOnceAndReportsTheTimeout() {
    assertThat(failureOfSlowPayment(FixedCheckout.class, checkout -> checkout.pay(ORDER, KEY)))
        .isInstanceOfAny(TimeoutException.class, ApiConnectionException.class);
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED);
  }

  @Test
  void fragileCheckoutIsSafeToday() {
    assertThat(failureOfSlowPayment(FragileCheckout.class, checkout -> checkout.pay(ORDER, KEY)))
        .isInstanceOfAny(TimeoutException.class, ApiConnectionException.class);
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED);
  }

  @Test
  void fragileCheckoutBreaksWhenRetryOnIsWidened() {
    // MicroProfile lets configuration make this edit to the annotation.
    String retryOn = FragileCheckout.class.getName() + "/pay/Retry/retryOn";
    System.setProperty(retryOn, Exception.class.getName());
    try {
      assertThat(failureOfSlowPayment(FragileCheckout.class, checkout -> checkout.pay(ORDER, KEY)))
          .isInstanceOf(ApiException.class);
    } finally {
      System.clearProperty(retryOn);
    }

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, IN_FLIGHT, IN_FLIGHT);
  }

  @Test
  void idemlintFlagsTheFaultyCheckoutAndWarnsOfTheFragileOne() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCheckout.class))
        .containsExactlyInAnyOrder(
            "RetryOnTimeout in FaultyCheckout.java: @Retry(maxRetries = 2)",
            "FragileRetry in FragileCheckout.java: @Retry(maxRetries = 2, retryOn = ApiException.class)");
  }

  private interface Payment<T> {
    Charge make(T checkout) throws StripeException;
  }

  /** Helidon serves requests on virtual threads, where a timeout cuts a blocked read short. */
  private <T> Throwable failureOfSlowPayment(Class<T> type, Payment<T> payment) {
    stripe.holdResponses();
    try (SeContainer helidon = Application.start(stripe.client(), type);
        var requests = Executors.newVirtualThreadPerTaskExecutor()) {
      var result = requests.submit(() -> payment.make(helidon.select(type).get()));
      await().atMost(1, MINUTES).until(result::isDone);
      return result.exceptionNow();
    }
  }
}
