package claims;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import org.hibernate.annotations.NaturalId;
import org.jdbi.v3.core.Jdbi;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Order;
import shop.Till;

/** Claims after a common table, under a natural id, and in a library's callback. */
class RarerClaims {
  private static final String DUE = "WITH due AS (SELECT id FROM orders WHERE id = ?) ";

  @Entity
  static class Attempt {
    @Id @GeneratedValue Long id;
    @NaturalId String order;

    Attempt(String order) {
      this.order = order;
    }
  }

  private JdbcTemplate jdbc;
  private EntityManager entities;
  private Jdbi jdbi;

  @KafkaListener(topics = "orders")
  void afterACommonTable(Order order) {
    String sql = DUE + "UPDATE orders SET state = 'PAYING' FROM due WHERE state = 'NEW'";
    if (jdbc.update(sql, order.id()) == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void insideACommonTable(Order order) {
    String sql =
        "WITH won AS (UPDATE orders SET state = 'PAYING' WHERE id = ? AND state = 'NEW'"
            + " RETURNING id) SELECT count(*) FROM won";
    if (jdbc.queryForObject(sql, Integer.class, order.id()) == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void anUpdateThatEveryRunWins(Order order) {
    if (jdbc.update(DUE + "UPDATE orders SET seen = 1 FROM due WHERE open", order.id()) == 1) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "orders")
  void underANaturalId(Order order) {
    entities.persist(new Attempt(order.id()));
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  void inACallback(Order order) {
    String sql = "UPDATE orders SET state = 'PAYING' WHERE id = ? AND state = 'NEW'";
    if (jdbi.withHandle(handle -> handle.createUpdate(sql).bind(0, order.id()).execute()) == 1) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void aCallbackThatClaimsNothing(Order order) {
    String sql = "UPDATE orders SET seen = 1 WHERE id = ?";
    if (jdbi.withHandle(handle -> handle.createUpdate(sql).bind(0, order.id()).execute()) == 1) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }
}
