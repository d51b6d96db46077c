package claims;

import org.springframework.data.annotation.Id;
import org.springframework.data.annotation.Version;
import org.springframework.data.repository.CrudRepository;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Order;
import shop.Till;

/** Saving a copy is a versioned write if the copy has the loaded row's version. */
class ImmutableRows {
  static class Row {
    @Id final String id;
    final Due.Stage stage;
    @Version final Long version;

    Row(String id, Due.Stage stage, Long version) {
      this.id = id;
      this.stage = stage;
      this.version = version;
    }

    Row at(Due.Stage next) {
      return new Row(id, next, version);
    }
  }

  interface Rows extends CrudRepository<Row, String> {}

  private Rows rows;

  @KafkaListener(topics = "orders")
  void copies(Order order) {
    Row row = rows.findById(order.id()).orElseThrow();
    if (row.stage == Due.Stage.OPEN) {
      rows.save(row.at(Due.Stage.TAKEN));
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void savesTooLate(Order order) {
    Row row = rows.findById(order.id()).orElseThrow();
    if (row.stage == Due.Stage.OPEN) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
      rows.save(row.at(Due.Stage.TAKEN));
    }
  }
}
