package rollbacks;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import shop.Order;
import shop.Till;

/** Spring puts the retry outside the transaction, so a failure that rolls back loses the key. */
@Service
class SpringRollbacks {
  @Transactional
  @Retention(RetentionPolicy.RUNTIME)
  @interface UnitOfWork {}

  private SlipBook book;

  @Retryable
  @Transactional
  public void uncheckedFailure(Order order) {
    Till.charge(order, book.stampOf(order)); // expect: UnstableKeyInRetry
  }

  @Retryable
  public void noTransaction(Order order) {
    Till.charge(order, book.stampOf(order));
  }

  @Retryable
  @UnitOfWork
  public void metaAnnotation(Order order) {
    Till.charge(order, book.stampOf(order)); // expect: UnstableKeyInRetry
  }

  @Retryable(retryFor = ApiConnectionException.class)
  @Transactional
  public void checkedFailureCommits(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(book.stampOf(order)));
  }

  @Retryable(retryFor = ApiConnectionException.class)
  @Transactional(rollbackFor = StripeException.class)
  public void checkedFailureRollsBack(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(book.stampOf(order))); // expect: UnstableKeyInRetry
  }

  @Retryable(retryFor = ApiConnectionException.class)
  @Transactional(rollbackFor = IOException.class)
  public void anotherCheckedFailureRollsBack(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(book.stampOf(order)));
  }

  @Retryable(retryFor = IllegalStateException.class)
  @Transactional(noRollbackFor = IllegalStateException.class)
  public void uncheckedFailureCommits(Order order) {
    Till.charge(order, book.stampOf(order));
  }

  @org.springframework.resilience.annotation.Retryable
  @Transactional
  public void springsOwnRetry(Order order) {
    Till.charge(order, book.stampOf(order)); // expect: UnstableKeyInRetry
  }

  @io.github.resilience4j.retry.annotation.Retry(name = "payments")
  @Transactional
  public void resilience4j(Order order) {
    Till.charge(order, book.stampOf(order)); // expect: UnstableKeyInRetry
  }

  @Retryable
  @Transactional
  public void derivedBesideTheRow(Order order) {
    book.stampOf(order);
    Till.charge(order, "pay-" + order.id());
  }

  @RabbitListener(queues = "orders")
  @Transactional
  public void listenerWhoseFailuresAllCommit(Order order) throws StripeException {
    String key = book.stampOf(order); // expect: UnstableKeyInListener
    Charge.create(order.params(), Till.keyed(key));
  }

  @RabbitListener(queues = "orders")
  public void listenerWithoutATransaction(Order order) {
    Till.charge(order, book.stampOf(order));
  }
}
