package rollbacks;

import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.event.TransactionalEventListener;
import shop.Order;
import shop.Till;

/**
 * A transactional listener runs once its publisher's claim is committed, and a plain one before.
 */
@Service
class AfterTheCommit {
  private static final String CLAIM =
      "update bill set state = 'PAYING' where id = ? and state = 'DUE'";

  record Committed(Order order) {}

  record Pending(Order order) {}

  private JdbcTemplate jdbc;
  private ApplicationEventPublisher events;

  @KafkaListener(topics = "orders")
  @Transactional
  public void paysAfterIt(Order order) {
    if (jdbc.update(CLAIM, order.id()) == 1) {
      events.publishEvent(new Committed(order));
    }
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void paysBeforeIt(Order order) {
    if (jdbc.update(CLAIM, order.id()) == 1) {
      events.publishEvent(new Pending(order)); // expect: MissingIdempotencyKey
    }
  }

  @TransactionalEventListener
  @Transactional(propagation = Propagation.REQUIRES_NEW)
  public void onCommitted(Committed event) {
    Till.withoutKey(event.order());
  }

  @EventListener
  public void onPending(Pending event) {
    Till.withoutKey(event.order());
  }
}
