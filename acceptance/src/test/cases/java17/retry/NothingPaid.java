package retry;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.RateLimitException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Transfer;
import org.eclipse.microprofile.faulttolerance.Bulkhead;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.exceptions.BulkheadException;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Order;
import shop.Till;

/**
 * A retry of failures which prove that nothing was paid needs a new key, or none. A 429 proves less
 * where the SDK resends by itself.
 */
class NothingPaid {
  @Retry(retryOn = {CardException.class, RateLimitException.class})
  void declined(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(Ids.next())); // expect: FragileRetry
  }

  @Retryable(retryFor = RateLimitException.class)
  void throttledWithoutAKey(Order order) throws StripeException {
    Charge.create(order.params()); // expect: FragileRetry
  }

  @Retry(retryOn = BulkheadException.class)
  @Bulkhead
  void turnedAway(Order order) {
    Till.charge(order, Ids.next());
  }

  @Retry(retryOn = {RateLimitException.class, ApiConnectionException.class})
  void lostAnswerToo(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry(retryOn = RateLimitException.class)
  void anEarlierSendSucceeded(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(Ids.next())); // expect: UnstableKeyInRetry
    Transfer.create(order.fields(), Till.keyed("share-" + order.id()));
  }

  void loopOnThrottling(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge.create(order.params(), Till.keyed(Ids.next())); // expect: FragileRetry
        return;
      } catch (RateLimitException e) {
        continue;
      }
    }
  }
}
