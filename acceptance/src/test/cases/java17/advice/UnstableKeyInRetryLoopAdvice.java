package advice;

import java.util.UUID;
import shop.Order;
import shop.Till;

/** A key that each pass makes anew, and what to do about it. */
class UnstableKeyInRetryLoopAdvice {
  public static class Fault {
    public void pay(Order order) {
      for (int attempt = 1; ; attempt++) {
        try {
          Till.charge(order, UUID.randomUUID().toString()); // expect: UnstableKeyInRetryLoop
          return;
        } catch (IllegalStateException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }

  /** Help: "Make the key once for each operation, before the loop" */
  public static class Followed {
    public void pay(Order order) {
      String key = UUID.randomUUID().toString();
      for (int attempt = 1; ; attempt++) {
        try {
          Till.charge(order, key);
          return;
        } catch (IllegalStateException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }

  public static class TemptedByTheAttempt {
    public void pay(Order order) {
      for (int attempt = 1; ; attempt++) {
        try {
          Till.charge(order, order.id() + attempt); // expect: UnstableKeyInRetryLoop
          return;
        } catch (IllegalStateException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }

  public static class TemptedByAConstant {
    public void pay(Order order) {
      for (int attempt = 1; ; attempt++) {
        try {
          Till.charge(order, "checkout"); // expect: SharedIdempotencyKey
          return;
        } catch (IllegalStateException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }
}
