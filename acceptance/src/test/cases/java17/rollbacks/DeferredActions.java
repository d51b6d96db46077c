package rollbacks;

import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import shop.Order;
import shop.Till;

/** Code that has found no transaction under way runs in none, whatever its callers declare. */
@Service
class DeferredActions {
  private SlipBook book;

  private static void register(Runnable action) {
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            action.run();
          }
        });
  }

  private void afterCommit(Runnable action) {
    if (TransactionSynchronizationManager.isSynchronizationActive()) {
      register(action);
    } else {
      action.run();
    }
  }

  private static boolean inTransaction() {
    return TransactionSynchronizationManager.isSynchronizationActive()
        && TransactionSynchronizationManager.isActualTransactionActive();
  }

  private void afterAnyCommit(Runnable action) {
    if (!inTransaction()) {
      action.run();
      return;
    }
    register(action);
  }

  private void afterCommitUnlessRushed(Order order, Runnable action) {
    if (TransactionSynchronizationManager.isSynchronizationActive() && !order.rush()) {
      register(action);
    } else {
      action.run();
    }
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void waits(Order order) {
    String key = book.stampOf(order);
    afterCommit(() -> Till.charge(order, key));
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void waitsAfterTwoTests(Order order) {
    String key = book.stampOf(order);
    afterAnyCommit(() -> Till.charge(order, key));
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void mayNotWait(Order order) {
    String key = book.stampOf(order); // expect: UnstableKeyInListener
    afterCommitUnlessRushed(order, () -> Till.charge(order, key));
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void waitsWithNoKey(Order order) {
    afterCommit(() -> Till.withoutKey(order)); // expect: MissingIdempotencyKey
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void paysAfterTheHelper(Order order) {
    String key = book.stampOf(order); // expect: UnstableKeyInListener
    afterCommit(() -> System.out.println(key));
    Till.charge(order, key);
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void insistsOnATransaction(Order order) {
    if (!TransactionSynchronizationManager.isActualTransactionActive()) {
      throw new IllegalStateException("no transaction");
    }
    Till.charge(order, book.stampOf(order)); // expect: UnstableKeyInListener
  }
}
