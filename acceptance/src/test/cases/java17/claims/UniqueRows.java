package claims;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import lombok.AllArgsConstructor;
import lombok.NoArgsConstructor;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** An insert under the operation's own id fails for every run but the first. */
@Service
class UniqueRows {
  @Entity
  @NoArgsConstructor
  @AllArgsConstructor
  static class Seen {
    @Id private String id;
  }

  @Service
  static class Inbox {
    private EntityManager entities;

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void enter(String id) {
      entities.persist(new Seen(id));
    }

    @Transactional
    public void enterWithTheCaller(String id) {
      entities.persist(new Seen(id));
    }
  }

  private Inbox inbox;
  private JdbcTemplate jdbc;
  private Ledger ledger;

  @RabbitListener(queues = "orders")
  @Transactional
  public void committedFirst(Order order) {
    inbox.enter(order.id());
    Till.withoutKey(order);
  }

  @RabbitListener(queues = "orders")
  @Transactional
  public void committedWithThePayment(Order order) {
    inbox.enterWithTheCaller(order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @RabbitListener(queues = "orders")
  void underANewIdEachTime(Order order) {
    inbox.enter(Ids.next());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @RabbitListener(queues = "orders")
  void duplicateEndsTheRun(Order order) {
    try {
      inbox.enter(order.id());
    } catch (DataIntegrityViolationException e) {
      return;
    }
    Till.withoutKey(order);
  }

  @RabbitListener(queues = "orders")
  void duplicateIsSwallowed(Order order) {
    try {
      inbox.enter(order.id());
    } catch (DataIntegrityViolationException e) {
      ledger.note("seen before");
    }
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @RabbitListener(queues = "orders")
  void conflictIsTested(Order order) {
    if (jdbc.update("insert into seen(id) values (?) on conflict do nothing", order.id()) == 1) {
      Till.withoutKey(order);
    }
  }

  @RabbitListener(queues = "orders")
  void conflictIsIgnored(Order order) {
    jdbc.update("insert into seen(id) values (?) on conflict do nothing", order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @org.eclipse.microprofile.faulttolerance.Retry
  @jakarta.transaction.Transactional
  void seenByTheNextAttempt(Order order) {
    jdbc.update("insert into seen(id) values (?)", order.id());
    Till.withoutKey(order);
  }

  @org.springframework.retry.annotation.Retryable
  @Transactional
  public void rolledBackWithTheAttempt(Order order) {
    jdbc.update("insert into seen(id) values (?)", order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }
}
