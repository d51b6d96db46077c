package remembered;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.PrePersist;
import java.util.UUID;
import lombok.Data;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.retry.annotation.Retryable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.annotation.Transactional;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A scope that only stores a key sends nothing, and the relay sends what was stored. */
class Outboxes {
  @Entity
  @Data
  static class Message {
    @Id private String id;
    private String idempotencyKey;
    private long cents;

    @PrePersist
    void stamp() {
      if (id == null) {
        id = UUID.randomUUID().toString();
      }
    }

    Order order() {
      return new Order(id, cents, "cus_1", false);
    }
  }

  interface Outbox extends JpaRepository<Message, String> {}

  private Outbox outbox;

  @Retryable
  @Transactional
  void enqueue(Order order) {
    Message message = new Message();
    message.setCents(order.cents());
    message.setIdempotencyKey(UUID.randomUUID().toString());
    outbox.save(message);
  }

  @Scheduled(fixedDelay = 500)
  void relay() {
    for (Message message : outbox.findAll()) {
      Till.charge(message.order(), message.getIdempotencyKey());
      outbox.delete(message);
    }
  }

  @Scheduled(fixedDelay = 500)
  void relayThatIgnoresTheStoredKey() {
    for (Message message : outbox.findAll()) {
      Till.charge(message.order(), Ids.next()); // expect: UnstableKeyInSchedule
    }
  }

  @Retryable
  void idFromTheHook(Order order) {
    Message message = outbox.save(new Message()); // expect: UnstableKeyInRetry
    Till.charge(order, message.getId());
  }
}
