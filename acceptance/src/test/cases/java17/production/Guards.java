package production;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.retry.annotation.Retryable;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A send that cannot run twice for one operation is not repeated. */
class Guards {
  private Ledger ledger;

  @Retryable
  void keyedOnOnePath(Order order, boolean pay) throws StripeException {
    if (pay) {
      Charge.create(order.params(), Till.keyed(order.id()));
    }
  }

  private void process(Order order, boolean pay) throws StripeException {
    if (pay) {
      Charge.create(order.params());
    } else {
      ledger.note(order.id());
    }
  }

  @Retryable
  void dryRun(Order order) throws StripeException {
    process(order, false);
  }

  @Retryable
  void wetRun(Order order) throws StripeException {
    process(order, true); // expect: MissingIdempotencyKey
  }

  enum Action {
    PAY,
    LOOK_UP
  }

  private void dispatch(Order order, Action action) throws StripeException {
    switch (action) {
      case PAY -> Charge.create(order.params());
      case LOOK_UP -> Charge.retrieve(order.id());
    }
  }

  @Scheduled(fixedRate = 1000)
  void reconcile() throws StripeException {
    for (Order order : ledger.due()) {
      dispatch(order, Action.LOOK_UP);
    }
  }

  @Retry
  Runnable onlyPrepares(Order order) {
    return () -> Till.charge(order, Ids.next());
  }

  @Retry
  void switchedOffFlag(Order order) {
    boolean random = false;
    Till.charge(order, random ? Ids.next() : order.id());
  }
}
