package remembered;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import lombok.Data;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A key is remembered if it is kept only when there is none, where the next attempt finds it. */
class InMemory {
  static class Checkout {
    private String key;

    String key() {
      if (key == null) {
        key = UUID.randomUUID().toString();
      }
      return key;
    }
  }

  @Data
  static class Payment {
    private String key;
  }

  private final Map<String, String> keys = new ConcurrentHashMap<>();

  @Retry
  void lazyProperty(Order order, Checkout checkout) {
    Till.charge(order, checkout.key());
  }

  @Retry
  void lazyPropertyOfANewObject(Order order) {
    Till.charge(order, new Checkout().key()); // expect: UnstableKeyInRetry
  }

  @Retry
  void guardedSetter(Order order, Payment payment) {
    if (payment.getKey() == null) {
      payment.setKey(Ids.next());
    }
    Till.charge(order, payment.getKey());
  }

  @Retry
  void guardedByBlank(Order order, Payment payment) {
    String key = payment.getKey();
    if (key == null || key.isBlank()) {
      key = Ids.next();
      payment.setKey(key);
    }
    Till.charge(order, key);
  }

  @Retry
  void guardedButNotKept(Order order, Payment payment) {
    String key = payment.getKey();
    if (key == null) {
      key = Ids.next(); // expect: UnstableKeyInRetry
    }
    Till.charge(order, key);
  }

  @Retry
  void keptButNotGuarded(Order order, Payment payment) {
    payment.setKey(Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, payment.getKey());
  }

  @Retry
  void guardedTheWrongWay(Order order, Payment payment) {
    if (payment.getKey() != null) {
      payment.setKey(Ids.next()); // expect: UnstableKeyInRetry
    }
    Till.charge(order, payment.getKey());
  }

  @Retry
  void computeIfAbsent(Order order) {
    Till.charge(order, keys.computeIfAbsent(order.id(), id -> Ids.next()));
  }

  @Retry
  void computeIfAbsentOnANewMap(Order order) {
    Map<String, String> seen = new HashMap<>();
    String key = seen.computeIfAbsent(order.id(), id -> Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, key);
  }

  @Retry
  void putIfAbsent(Order order) {
    keys.putIfAbsent(order.id(), Ids.next());
    Till.charge(order, keys.get(order.id()));
  }

  @Retry
  void putIfAbsentButSendsTheNewOne(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    keys.putIfAbsent(order.id(), key);
    Till.charge(order, key);
  }

  @Retry
  void containsKey(Order order) {
    if (!keys.containsKey(order.id())) {
      keys.put(order.id(), Ids.next());
    }
    Till.charge(order, keys.get(order.id()));
  }

  @Retry
  void put(Order order) {
    keys.put(order.id(), Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, keys.get(order.id()));
  }

  @Retry
  void compareAndSet(Order order, AtomicReference<String> key) {
    key.compareAndSet(null, Ids.next());
    Till.charge(order, key.get());
  }

  void localOutsideTheLoop(Order order) {
    String key = null;
    for (int attempt = 0; attempt < 3; attempt++) {
      if (key == null) {
        key = Ids.next();
      }
      try {
        Till.charge(order, key);
        return;
      } catch (RuntimeException e) {
        continue;
      }
    }
  }

  @Scheduled(fixedRate = 1000)
  void heapOfAJob() {
    for (Order order : ledger.due()) {
      String key =
          keys.computeIfAbsent(order.id(), id -> Ids.next()); // expect: UnstableKeyInSchedule
      Till.charge(order, key);
    }
  }

  @KafkaListener(topics = "payments")
  void copyOfAMessage(Order order, Payment payment) {
    if (payment.getKey() == null) {
      payment.setKey(Ids.next()); // expect: UnstableKeyInListener
    }
    Till.charge(order, payment.getKey());
  }

  private Ledger ledger;

  private void chargeUnderTheFirstKey(Order order, String offered) {
    Till.charge(order, keys.computeIfAbsent(order.id(), id -> offered));
  }

  void attemptNumberThatAHelperRemembers(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        chargeUnderTheFirstKey(order, order.id() + attempt);
        return;
      } catch (RuntimeException e) {
        continue;
      }
    }
  }

  @Retry
  void askedThroughItsKeySet(Order order) {
    if (!keys.keySet().contains(order.id())) {
      keys.put(order.id(), Ids.next());
    }
    Till.charge(order, keys.get(order.id()));
  }
}
