package advice;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.transaction.annotation.Transactional;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A key that each delivery makes anew, and what to do about it. */
class UnstableKeyInListenerAdvice {
  public static class Fault {
    @KafkaListener(topics = "orders")
    public void pay(Order order) {
      String key = UUID.randomUUID().toString(); // expect: UnstableKeyInListener
      Till.charge(order, key);
    }
  }

  /** Help: "Derive the key from what is being paid" */
  public static class Followed {
    @KafkaListener(topics = "orders")
    public void pay(Order order) {
      Till.charge(order, "pay-" + order.id());
    }
  }

  /** Help: "store it and commit that before the first send" */
  public static class FollowedWithARow {
    public JdbcOperations jdbc;

    @KafkaListener(topics = "orders")
    public void pay(Order order) {
      Till.charge(order, StoredKeys.of(order, jdbc));
    }
  }

  public static class TemptedByAMap {
    private final Map<String, String> keys = new ConcurrentHashMap<>();

    @KafkaListener(topics = "orders")
    public void pay(Order order) {
      keys.putIfAbsent(order.id(), Ids.next()); // expect: UnstableKeyInListener
      Till.charge(order, keys.get(order.id()));
    }
  }

  public static class TemptedByOneTransaction {
    public JdbcOperations jdbc;

    @KafkaListener(topics = "orders")
    @Transactional
    public void pay(Order order) {
      Till.charge(order, StoredKeys.of(order, jdbc)); // expect: UnstableKeyInListener
    }
  }
}
