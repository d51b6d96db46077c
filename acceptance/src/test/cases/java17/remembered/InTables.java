package remembered;

import java.util.List;
import org.springframework.dao.EmptyResultDataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A look-up that finds nothing shows in many ways. */
class InTables {
  private static final String SELECT = "select key from keys where id = ?";
  private static final String INSERT = "insert into keys values (?, ?)";
  private JdbcTemplate jdbc;

  @KafkaListener(topics = "orders")
  void exception(Order order) {
    String key;
    try {
      key = jdbc.queryForObject(SELECT, String.class, order.id());
    } catch (EmptyResultDataAccessException e) {
      key = Ids.next();
      jdbc.update(INSERT, order.id(), key);
    }
    Till.charge(order, key);
  }

  @KafkaListener(topics = "orders")
  void emptyList(Order order) {
    List<String> keys = jdbc.queryForList(SELECT, String.class, order.id());
    String key;
    if (keys.size() == 0) {
      key = Ids.next();
      jdbc.update(INSERT, order.id(), key);
    } else {
      key = keys.get(0);
    }
    Till.charge(order, key);
  }

  @KafkaListener(topics = "orders")
  void neverInserted(Order order) {
    List<String> keys = jdbc.queryForList(SELECT, String.class, order.id());
    Till.charge(order, keys.isEmpty() ? Ids.next() : keys.get(0)); // expect: UnstableKeyInListener
  }
}
