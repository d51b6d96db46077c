package dev.idemlint.samples.spring.rollback;

import dev.idemlint.samples.shop.Order;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Gives each order one random key, which it keeps in the database. */
@Service
public class PaymentKeys {
  private final JdbcTemplate jdbc;

  public PaymentKeys(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  /** Joins the caller's transaction, and is undone with it. */
  public String keyOf(Order order) {
    List<String> stored =
        jdbc.queryForList(
            "SELECT idempotency_key FROM payments WHERE order_id = ?", String.class, order.id());
    if (!stored.isEmpty()) {
      return stored.get(0);
    }
    String key = UUID.randomUUID().toString();
    jdbc.update("INSERT INTO payments (order_id, idempotency_key) VALUES (?, ?)", order.id(), key);
    return key;
  }

  @Transactional(propagation = Propagation.REQUIRES_NEW)
  public String committedKeyOf(Order order) {
    return keyOf(order);
  }
}
