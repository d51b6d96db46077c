package claims;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Version;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import lombok.Getter;
import lombok.Setter;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.jms.annotation.JmsListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A status is a claim only if a lock or a version stops two runs from both changing it. */
@Service
class RowLocks {
  @Entity
  @Getter
  @Setter
  static class Round {
    @Id private String id;
    @Version private int revision;
    private boolean started;
  }

  interface Rounds extends JpaRepository<Round, String> {}

  private final Set<String> handled = ConcurrentHashMap.newKeySet();
  private final ReentrantLock lock = new ReentrantLock();
  private Dues dues;
  private Rounds rounds;
  private TransactionTemplate template;

  private static boolean take(Due due) {
    if (due.getStage() != Due.Stage.OPEN) {
      return false;
    }
    due.setStage(Due.Stage.TAKEN);
    return true;
  }

  @JmsListener(destination = "orders")
  void lockedAndCommitted(Order order) {
    if (template.execute(status -> take(dues.locked(order.id())))) {
      Till.withoutKey(order);
    }
  }

  @JmsListener(destination = "orders")
  void committedWithoutALock(Order order) {
    if (template.execute(status -> take(dues.findById(order.id()).orElseThrow()))) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @JmsListener(destination = "orders")
  @Transactional
  public void lockedAndStillOpen(Order order) {
    if (take(dues.locked(order.id()))) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @JmsListener(destination = "orders")
  void versioned(Order order) {
    Round round = rounds.findById(order.id()).orElseThrow();
    if (!round.isStarted()) {
      round.setStarted(true);
      rounds.saveAndFlush(round);
      Till.withoutKey(order);
    }
  }

  @JmsListener(destination = "orders")
  void versionedAfterwards(Order order) {
    Round round = rounds.findById(order.id()).orElseThrow();
    if (!round.isStarted()) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
      round.setStarted(true);
      rounds.saveAndFlush(round);
    }
  }

  @JmsListener(destination = "orders")
  void setInMemory(Order order) {
    if (handled.add(order.id())) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  @JmsListener(destination = "orders")
  void lockInMemory(Order order) {
    if (lock.tryLock()) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }
}
