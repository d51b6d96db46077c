package rollbacks;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import shop.Ids;
import shop.Order;
import shop.Till;

/** MicroProfile puts the transaction outside the retry. Micronaut puts it inside. */
@ApplicationScoped
class JakartaTransactions {
  @ApplicationScoped
  static class Desk {
    @Inject EntityManager entities;

    String stampOf(Order order) {
      Slip slip = entities.find(Slip.class, order.id());
      if (slip == null) {
        slip = new Slip(order.id(), Ids.next());
        entities.persist(slip);
      }
      return slip.getStamp();
    }

    @Transactional(Transactional.TxType.REQUIRES_NEW)
    String committedStampOf(Order order) {
      return stampOf(order);
    }

    @Transactional
    void unchecked(Order order) {
      Till.charge(order, stampOf(order));
    }

    @Transactional
    void checked(Order order) throws StripeException {
      Charge.create(order.params(), Till.keyed(stampOf(order)));
    }

    @Transactional(rollbackOn = Exception.class)
    void checkedAndRolledBack(Order order) throws StripeException {
      Charge.create(order.params(), Till.keyed(stampOf(order)));
    }

    @Transactional(rollbackOn = Exception.class, dontRollbackOn = StripeException.class)
    void exempted(Order order) throws StripeException {
      Charge.create(order.params(), Till.keyed(stampOf(order)));
    }
  }

  @Inject Desk desk;

  @Retry
  @Transactional
  void oneForAllAttempts(Order order) {
    Till.charge(order, desk.stampOf(order));
  }

  @Retry
  void oneForEachAttempt(Order order) {
    desk.unchecked(order); // expect: UnstableKeyInRetry
  }

  @Retry(retryOn = ApiConnectionException.class)
  void checked(Order order) throws StripeException {
    desk.checked(order);
  }

  @Retry(retryOn = ApiConnectionException.class)
  void checkedAndRolledBack(Order order) throws StripeException {
    desk.checkedAndRolledBack(order); // expect: UnstableKeyInRetry
  }

  @Retry(retryOn = ApiConnectionException.class)
  void exempted(Order order) throws StripeException {
    desk.exempted(order);
  }

  @io.micronaut.retry.annotation.Retryable
  @Transactional
  void micronaut(Order order) {
    Till.charge(order, desk.stampOf(order)); // expect: UnstableKeyInRetry
  }

  @Incoming("orders")
  @Transactional
  void listener(Order order) {
    Till.charge(order, desk.stampOf(order)); // expect: UnstableKeyInListener
  }

  @Incoming("orders")
  @Transactional
  void listenerThatCommitsFirst(Order order) {
    Till.charge(order, desk.committedStampOf(order));
  }
}
