package advice;

import java.util.UUID;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import shop.Ids;
import shop.Order;
import shop.Till;

/** One key for all payments, and what to do about it. */
class SharedIdempotencyKeyAdvice {
  @Service
  public static class Fault {
    private final String key = UUID.randomUUID().toString();

    @Retryable
    public void pay(Order order) {
      Till.charge(order, key); // expect: SharedIdempotencyKey
    }
  }

  /** Help: "derive it from what is being paid" */
  @Service
  public static class Followed {
    @Retryable
    public void pay(Order order) {
      Till.charge(order, "pay-" + order.id());
    }
  }

  @Service
  public static class TemptedByALazyField {
    private String key;

    @Retryable
    public void pay(Order order) {
      if (key == null) {
        key = UUID.randomUUID().toString();
      }
      Till.charge(order, key); // expect: SharedIdempotencyKey
    }
  }

  public static class TemptedByTheAmount {
    @Retryable
    public void pay(Order order) {
      Till.charge(order, "pay-" + order.cents()); // expect: SharedIdempotencyKey
    }
  }

  public static class TemptedByAKeyOnTheSpot {
    @Retryable
    public void pay(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }
  }
}
