package advice;

import java.util.UUID;
import org.springframework.jdbc.core.JdbcOperations;
import shop.Order;

/** Finds an order's key or stores a new one, in whatever transaction its caller has. */
final class StoredKeys {
  private StoredKeys() {}

  static String of(Order order, JdbcOperations jdbc) {
    var found = jdbc.queryForList("select k from keys1 where id = ?", String.class, order.id());
    if (!found.isEmpty()) {
      return found.get(0);
    }
    String key = UUID.randomUUID().toString();
    jdbc.update("insert into keys1(id, k) values (?, ?)", order.id(), key);
    return key;
  }
}
