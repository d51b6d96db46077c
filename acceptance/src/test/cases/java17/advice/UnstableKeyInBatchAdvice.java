package advice;

import java.util.List;
import java.util.UUID;
import shop.Order;
import shop.Till;

/** A batch that cannot be run again, and what to do about it. */
class UnstableKeyInBatchAdvice {
  public static class Fault {
    public void pay(List<Order> orders) {
      for (Order order : orders) {
        String key = UUID.randomUUID().toString(); // expect: UnstableKeyInBatch
        Till.charge(order, key);
      }
    }
  }

  /** Help: "Derive the key from what is being paid" */
  public static class Followed {
    public void pay(List<Order> orders) {
      for (Order order : orders) {
        Till.charge(order, "pay-" + order.id());
      }
    }
  }

  public static class TemptedByTheHoist {
    public void pay(List<Order> orders) {
      String key = UUID.randomUUID().toString();
      for (Order order : orders) {
        Till.charge(order, key); // expect: SharedIdempotencyKey
      }
    }
  }
}
