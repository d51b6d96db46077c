package values;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Ids;
import shop.Order;
import shop.Till;

/** What a repository gives has the class of its rows, though no line names that class. */
class LoadedRows {
  @Entity
  static class Statement {
    @Id String id;

    String newKey() {
      return id + Ids.next();
    }

    String ownKey() {
      return "statement-" + id;
    }
  }

  interface Statements extends JpaRepository<Statement, String> {}

  private Statements statements;

  @KafkaListener(topics = "statements")
  void identityOfTheRow(Order order) {
    int hash = statements.findById(order.id()).get().hashCode(); // expect: UnstableKeyInListener
    Till.charge(order, "statement-" + hash);
  }

  @KafkaListener(topics = "statements")
  void freshMethodOfTheRow(Order order) {
    var row = statements.findById(order.id()).orElseThrow();
    Till.charge(order, row.newKey()); // expect: UnstableKeyInListener
  }

  @KafkaListener(topics = "statements")
  void stableMethodOfTheRow(Order order) {
    statements.findById(order.id()).ifPresent(row -> Till.charge(order, row.ownKey()));
  }
}
