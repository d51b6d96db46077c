package remembered;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.util.Optional;
import lombok.Getter;
import lombok.Setter;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Storage remembers a key for retries, jobs and listeners alike. */
class InStorage {
  @Entity
  @Getter
  @Setter
  static class Row {
    @Id @GeneratedValue private Long id;
    private String orderId;
    private String idempotencyKey;

    Row(String orderId, String idempotencyKey) {
      this.orderId = orderId;
      this.idempotencyKey = idempotencyKey;
    }
  }

  interface Rows extends JpaRepository<Row, Long> {
    Optional<Row> findByOrderId(String orderId);
  }

  private Rows rows;
  private EntityManager entities;

  @KafkaListener(topics = "orders")
  void findOrSave(Order order) {
    Row row =
        rows.findByOrderId(order.id()).orElseGet(() -> rows.save(new Row(order.id(), Ids.next())));
    Till.charge(order, row.getIdempotencyKey());
  }

  @KafkaListener(topics = "orders")
  void findOrMakeWithoutSaving(Order order) {
    Optional<Row> found = rows.findByOrderId(order.id());
    Row row = found.orElseGet(() -> new Row("", Ids.next())); // expect: UnstableKeyInListener
    Till.charge(order, row.getIdempotencyKey());
  }

  @KafkaListener(topics = "orders")
  void loadedRowGetsAKeyOnce(Order order) {
    Row row = rows.findByOrderId(order.id()).orElseThrow();
    if (row.getIdempotencyKey() == null) {
      row.setIdempotencyKey(Ids.next());
      rows.save(row);
    }
    Till.charge(order, row.getIdempotencyKey());
  }

  @Retry
  void findOrPersist(Order order) {
    Row row = entities.find(Row.class, order.id());
    if (row == null) {
      row = new Row(order.id(), Ids.next());
      entities.persist(row);
    }
    Till.charge(order, row.getIdempotencyKey());
  }

  @Retry
  void savedOnEveryRun(Order order) {
    Row row = rows.save(new Row(order.id(), Ids.next())); // expect: UnstableKeyInRetry
    Till.charge(order, row.getIdempotencyKey());
  }

  @Retry
  void mergedOnEveryRun(Order order) {
    Row row = entities.merge(new Row(order.id(), Ids.next())); // expect: UnstableKeyInRetry
    Till.charge(order, row.getIdempotencyKey());
  }

  @Retry
  void generatedIdOfANewRow(Order order) {
    Row row = rows.save(new Row(order.id(), null)); // expect: UnstableKeyInRetry
    Till.charge(order, "row-" + row.getId());
  }

  @Retry
  void generatedIdOfALoadedRow(Order order) {
    Till.charge(order, "row-" + rows.findByOrderId(order.id()).orElseThrow().getId());
  }

  @Retry
  void newRowBesideAStableKey(Order order) {
    Row row = rows.save(new Row(order.id(), Ids.next()));
    Till.charge(order, row.getOrderId());
  }
}
