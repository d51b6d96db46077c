package timeouts;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.io.IOException;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.faulttolerance.exceptions.FaultToleranceException;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A timed-out payment may still be in flight, whatever its key. */
class RetriedTimeouts {
  @Retry // expect: RetryOnTimeout
  @Timeout(500)
  void both(Order order) {
    Till.charge(order, order.id());
  }

  @Retry(abortOn = TimeoutException.class)
  @Timeout(500)
  void aborted(Order order) {
    Till.charge(order, order.id());
  }

  @Retry(abortOn = FaultToleranceException.class)
  @Timeout(500)
  void abortedByASupertype(Order order) {
    Till.charge(order, order.id());
  }

  @Retry(abortOn = java.util.concurrent.TimeoutException.class) // expect: RetryOnTimeout
  @Timeout(500)
  void wrongClass(Order order) {
    Till.charge(order, order.id());
  }

  @Retry(retryOn = IOException.class) // expect: FragileRetry
  @Timeout(500)
  void narrow(Order order) {
    Till.charge(order, order.id());
  }

  @Retry(retryOn = RuntimeException.class) // expect: RetryOnTimeout
  @Timeout(500)
  void wideEnough(Order order) {
    Till.charge(order, order.id());
  }

  @Retry(maxRetries = 0)
  @Timeout(500)
  void switchedOff(Order order) {
    Till.charge(order, order.id());
  }

  @Retry // expect: RetryOnTimeout
  @Timeout(500)
  void onTopOfAFreshKey(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  @Timeout(500)
  Charge read(String id) throws StripeException {
    return Charge.retrieve(id);
  }

  @Timeout(500)
  void timeoutAlone(Order order) {
    Till.charge(order, order.id());
  }

  @Timeout(500)
  static class TimeoutOnTheClass {
    @Retry // expect: RetryOnTimeout
    void pay(Order order) {
      Till.charge(order, order.id());
    }
  }
}
