package production;

import java.util.function.Supplier;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.retry.annotation.Retryable;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Work that is handed to a template or a callback still runs inside the retry. */
class Transactions {
  interface Locks {
    <T> T holding(String name, Supplier<T> work);
  }

  private TransactionTemplate transactions;
  private Locks locks;
  private Transactions self;

  @Retryable
  void inATemplate(Order order) {
    transactions.execute(status -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retryable
  void inAnUnseenWrapper(Order order) {
    locks.holding(order.id(), () -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retryable
  void stableInAnUnseenWrapper(Order order) {
    locks.holding(Ids.next(), () -> Till.charge(order, order.id()));
  }

  @KafkaListener(topics = "orders")
  void afterTheCommit(Order order) {
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
          }
        });
  }

  void throughTheProxy(Order order) {
    self.retried(order, Ids.next());
  }

  @Retryable
  void retried(Order order, String key) {
    Till.charge(order, key);
  }
}
