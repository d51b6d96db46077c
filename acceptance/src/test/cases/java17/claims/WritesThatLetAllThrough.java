package claims;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.util.concurrent.CompletableFuture;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import shop.Order;
import shop.Till;

/** A unique column stops a second run only if that run inserts, and the sender sees it fail. */
@Service
class WritesThatLetAllThrough {
  @Entity
  static class Attempt {
    @Id @GeneratedValue Long id;

    @Column(unique = true)
    String order;

    Attempt(String order) {
      this.order = order;
    }
  }

  interface Attempts extends JpaRepository<Attempt, Long> {
    Attempt findByOrder(String order);
  }

  @Service
  static class Diary {
    private Attempts attempts;

    @Async
    public void insertLater(String order) {
      attempts.save(new Attempt(order));
    }

    @Async
    public CompletableFuture<Attempt> insertSoon(String order) {
      return CompletableFuture.completedFuture(attempts.save(new Attempt(order)));
    }
  }

  private Attempts attempts;
  private Diary diary;

  @KafkaListener(topics = "orders")
  void inserts(Order order) {
    attempts.save(new Attempt(order.id()));
    Till.withoutKey(order);
  }

  @KafkaListener(topics = "orders")
  void updatesWhatItFinds(Order order) {
    Attempt attempt = attempts.findByOrder(order.id());
    if (attempt == null) {
      attempt = new Attempt(order.id());
    }
    attempts.save(attempt);
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void insertsInTheBackground(Order order) {
    diary.insertLater(order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  void waitsForTheInsert(Order order) {
    diary.insertSoon(order.id()).join();
    Till.withoutKey(order);
  }
}
