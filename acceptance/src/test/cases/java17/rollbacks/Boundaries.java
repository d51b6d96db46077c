package rollbacks;

import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.retry.annotation.Retryable;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** What counts is where the transaction begins and ends, whichever method declares it. */
@Service
class Boundaries {
  @Service
  @Transactional
  static class Cashier {
    private SlipBook book;

    public void settle(Order order) {
      Till.charge(order, book.stampOf(order));
    }
  }

  @Service
  static class OtherCashier {
    private SlipBook book;

    @Transactional
    public void settle(Order order) {
      Till.charge(order, book.stampOf(order));
    }
  }

  private Cashier cashier;
  private OtherCashier other;
  private SlipBook book;
  private RetryTemplate retries;
  private Ledger ledger;

  @Retryable
  public void retryRoundATransaction(Order order) {
    cashier.settle(order); // expect: UnstableKeyInRetry
  }

  public void loopRoundATransaction(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        other.settle(order); // expect: UnstableKeyInRetryLoop
        return;
      } catch (IllegalStateException e) {
        ledger.note("failed");
      }
    }
  }

  @Transactional
  public void transactionRoundALoop(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Till.charge(order, book.stampOf(order));
        return;
      } catch (IllegalStateException e) {
        ledger.note("failed");
      }
    }
  }

  @Transactional
  public void transactionRoundACallback(Order order) {
    retries.execute(context -> Till.charge(order, book.stampOf(order)));
  }

  /** No proxy sees the call, so there is no transaction, and the row is committed at once. */
  @Retryable
  public void transactionOnThis(Order order) {
    notIntercepted(order);
  }

  @Transactional
  public void notIntercepted(Order order) {
    Till.charge(order, book.stampOf(order));
  }

  @KafkaListener(topics = "orders")
  @Transactional
  public void sentAfterTheCommit(Order order) {
    String key = book.stampOf(order);
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            Till.charge(order, key);
          }
        });
  }
}
