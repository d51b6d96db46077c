package remembered;

import com.google.common.cache.Cache;
import java.util.Optional;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A cache that outlives the attempt remembers a key. */
class InCaches {
  interface KeyStore {
    Optional<String> find(String orderId);

    void save(String orderId, String key);

    String putIfAbsent(String orderId, String key);
  }

  private KeyStore store;
  private Cache<String, String> cache;
  private JdbcTemplate jdbc;
  private InCaches self;

  @Retry
  void guava(Order order) throws Exception {
    Till.charge(order, cache.get(order.id(), () -> Ids.next()));
  }

  @Cacheable("keys")
  String keyFor(String orderId) {
    return Ids.next();
  }

  @Retry
  void springCache(Order order) {
    Till.charge(order, self.keyFor(order.id()));
  }

  @KafkaListener(topics = "orders")
  void ownStore(Order order) {
    String key =
        store
            .find(order.id())
            .orElseGet(
                () -> {
                  String made = Ids.next();
                  store.save(order.id(), made);
                  return made;
                });
    Till.charge(order, key);
  }

  @KafkaListener(topics = "orders")
  void earlyReturn(Order order) {
    Till.charge(order, keyOf(order));
  }

  private String keyOf(Order order) {
    Optional<String> known = store.find(order.id());
    if (known.isPresent()) {
      return known.get();
    }
    String key = Ids.next();
    store.save(order.id(), key);
    return key;
  }

  @KafkaListener(topics = "orders")
  void previousValue(Order order) {
    String made = Ids.next();
    String earlier = store.putIfAbsent(order.id(), made);
    Till.charge(order, earlier == null ? made : earlier);
  }

  @KafkaListener(topics = "orders")
  void insertedThenReadBack(Order order) {
    jdbc.update("insert into keys values (?, ?) on conflict do nothing", order.id(), Ids.next());
    Till.charge(
        order, jdbc.queryForObject("select key from keys where id = ?", String.class, order.id()));
  }

  @KafkaListener(topics = "orders")
  void savedWithoutLooking(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInListener
    store.save(order.id(), key);
    Till.charge(order, key);
  }
}
