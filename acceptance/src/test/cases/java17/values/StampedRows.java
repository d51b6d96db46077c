package values;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.CreationTimestamp;
import org.springframework.retry.annotation.Retryable;
import shop.Order;
import shop.Till;

/** The time that the store gives a new row is as fresh as a generated id. */
class StampedRows {
  @Entity
  static class Row {
    @Id String id;
    @CreationTimestamp Instant made;
  }

  private EntityManager entities;

  @Retryable
  void ofANewRow(Order order) {
    Row row = new Row(); // expect: UnstableKeyInRetry
    entities.persist(row);
    Till.charge(order, order.id() + row.made);
  }

  @Retryable
  void ofALoadedRow(Order order) {
    Till.charge(order, order.id() + entities.find(Row.class, order.id()).made);
  }
}
