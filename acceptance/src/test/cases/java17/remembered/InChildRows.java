package remembered;

import jakarta.persistence.CascadeType;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.OneToMany;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.transaction.annotation.Transactional;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A row that is added to a loaded entity's list is stored with it. */
class InChildRows {
  @Entity
  static class Attempt {
    @Id String key;
  }

  @Entity
  static class Invoice {
    @Id String id;

    @OneToMany(cascade = CascadeType.ALL)
    List<Attempt> attempts;

    Attempt open() {
      Attempt attempt = new Attempt();
      attempt.key = Ids.next();
      attempts.add(attempt);
      return attempt;
    }
  }

  interface Invoices extends JpaRepository<Invoice, String> {}

  static class Desk {
    private Invoices invoices;

    @Transactional
    public Attempt current(String id) {
      Invoice invoice = invoices.findById(id).orElseThrow();
      return invoice.attempts.stream().findFirst().orElseGet(invoice::open);
    }

    @Transactional
    public Attempt another(String id) {
      return invoices.findById(id).orElseThrow().open();
    }
  }

  private Desk desk;

  @KafkaListener(topics = "orders")
  void foundOrAdded(Order order) {
    Till.charge(order, desk.current(order.id()).key);
  }

  @KafkaListener(topics = "orders")
  void alwaysAdded(Order order) {
    Till.charge(order, desk.another(order.id()).key); // expect: UnstableKeyInListener
  }
}
