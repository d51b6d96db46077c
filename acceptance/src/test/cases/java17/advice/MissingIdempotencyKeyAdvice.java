package advice;

import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A retried payment with no key, and what to do about it. */
class MissingIdempotencyKeyAdvice {
  public static class Fault {
    @Retryable
    public void pay(Order order) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  /** Help: "outside what repeats, and send it with every attempt" */
  public static class Followed {
    @Retryable
    public void pay(Order order, String key) {
      Till.charge(order, key);
    }
  }

  public static class TemptedByAKeyOnTheSpot {
    @Retryable
    public void pay(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }
  }

  public static class TemptedByAConstant {
    @Retryable
    public void pay(Order order) {
      Till.charge(order, "checkout"); // expect: SharedIdempotencyKey
    }
  }
}
