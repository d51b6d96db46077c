package rollbacks;

import io.awspring.cloud.sqs.annotation.SqsListener;
import java.util.function.Supplier;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import shop.Order;
import shop.Till;

/** A template commits when its callback returns, unless it has joined an outer transaction. */
@Service
class TransactionTemplates {
  private TransactionTemplate template;
  private SlipBook book;

  private <T> T atomically(Supplier<T> work) {
    return template.execute(status -> work.get());
  }

  @Retryable
  public void finishedInAHelper(Order order) {
    Till.charge(order, atomically(() -> book.stampOf(order)));
  }

  @Retryable
  public void stillOpenInAHelper(Order order) {
    atomically(() -> Till.charge(order, book.stampOf(order))); // expect: UnstableKeyInRetry
  }

  @Retryable
  @Transactional
  public void joinsTheMethodsTransaction(Order order) {
    String key = template.execute(status -> book.stampOf(order)); // expect: UnstableKeyInRetry
    Till.charge(order, key);
  }

  @SqsListener("orders")
  public void twoTransactions(Order order) {
    String key = template.execute(status -> book.stampOf(order));
    template.executeWithoutResult(status -> Till.charge(order, key));
  }

  @SqsListener("orders")
  public void oneTransaction(Order order) {
    template.executeWithoutResult(
        status -> {
          String key = book.stampOf(order); // expect: UnstableKeyInListener
          Till.charge(order, key);
        });
  }
}
