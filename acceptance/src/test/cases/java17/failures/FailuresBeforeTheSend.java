package failures;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.util.Set;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Nothing was paid if the only exception that is retried is thrown before the payment. */
class FailuresBeforeTheSend {
  static class Busy extends RuntimeException {}

  private Set<String> locked;

  private static Charge pay(Order order, String key) throws StripeException {
    return Charge.create(order.params(), Till.keyed(key));
  }

  private void requireFree(Order order) {
    if (locked.contains(order.id())) {
      throw new Busy();
    }
  }

  @Retryable(retryFor = Busy.class)
  void before(Order order) throws StripeException {
    requireFree(order);
    pay(order, Ids.next());
  }

  @Retryable(retryFor = Busy.class)
  void beforeAndAfter(Order order) throws StripeException {
    requireFree(order);
    pay(order, Ids.next()); // expect: UnstableKeyInRetry
    requireFree(order);
  }

  @Retryable(retryFor = {Busy.class, CardException.class})
  void beforeOrDeclined(Order order) throws StripeException {
    requireFree(order);
    pay(order, Ids.next());
  }

  @Retryable(retryFor = {Busy.class, ApiConnectionException.class})
  void beforeOrBroken(Order order) throws StripeException {
    requireFree(order);
    pay(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  void loopBefore(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        requireFree(order);
        pay(order, Ids.next());
        return;
      } catch (Busy e) {
        System.out.println(e);
      }
    }
  }

  void loopBeforeAndAfter(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        requireFree(order);
        pay(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        requireFree(order);
        return;
      } catch (Busy e) {
        System.out.println(e);
      }
    }
  }

  void loopOnAnything(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        requireFree(order);
        pay(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (Exception e) {
        System.out.println(e);
      }
    }
  }

  @Retryable(retryFor = Busy.class)
  void translatedBefore(Order order) throws StripeException {
    try {
      locked.add(order.id());
    } catch (IllegalStateException e) {
      throw new Busy();
    }
    pay(order, Ids.next());
  }

  private static void payQuietly(Order order, String key) {
    try {
      pay(order, key);
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  @Retryable(retryFor = Busy.class)
  void translatedAround(Order order) {
    try {
      payQuietly(order, Ids.next()); // expect: UnstableKeyInRetry
      locked.remove(order.id());
    } catch (RuntimeException e) {
      throw new Busy();
    }
  }
}
