package claims;

import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A status that is read under a row lock may be set by a statement, as well as by a setter. */
class LockedStatements {
  private static final String READ = "select state from bill where id = ?";
  private static final String TAKE = "update bill set state = 'PAYING' where id = ?";

  private JdbcTemplate jdbc;
  private TransactionTemplate transactions;

  private boolean take(Order order) {
    if (!"DUE".equals(jdbc.queryForObject(READ + " for update", String.class, order.id()))) {
      return false;
    }
    jdbc.update(TAKE, order.id());
    return true;
  }

  private boolean takeWithoutLock(Order order) {
    if (!"DUE".equals(jdbc.queryForObject(READ, String.class, order.id()))) {
      return false;
    }
    jdbc.update(TAKE, order.id());
    return true;
  }

  @KafkaListener(topics = "orders")
  public void committedFirst(Order order) {
    if (transactions.execute(status -> take(order))) {
      Till.charge(order, Ids.next());
    }
  }

  @KafkaListener(topics = "orders")
  public void notLocked(Order order) {
    if (transactions.execute(status -> takeWithoutLock(order))) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void notCommitted(Order order) {
    if (take(order)) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }

  @KafkaListener(topics = "orders")
  public void released(Order order) {
    if (transactions.execute(status -> take(order))) {
      try {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
      } catch (RuntimeException e) {
        jdbc.update("update bill set state = 'DUE' where id = ?", order.id());
      }
    }
  }
}
