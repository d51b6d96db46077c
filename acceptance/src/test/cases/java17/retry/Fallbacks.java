package retry;

import org.eclipse.microprofile.faulttolerance.ExecutionContext;
import org.eclipse.microprofile.faulttolerance.Fallback;
import org.eclipse.microprofile.faulttolerance.FallbackHandler;
import org.springframework.retry.annotation.Recover;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A fallback that sends the operation again is one more attempt. */
class Fallbacks {
  static class Fresh {
    @Fallback(fallbackMethod = "again")
    void pay(Order order) {
      Till.charge(order, order.id());
    }

    void again(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }
  }

  static class Handled {
    @Fallback(PaysAgain.class)
    void pay(Order order) {
      Till.charge(order, order.id());
    }
  }

  static class PaysAgain implements FallbackHandler<Void> {
    @Override
    public Void handle(ExecutionContext context) {
      Till.charge((Order) context.getParameters()[0], Ids.next()); // expect: UnstableKeyInRetry
      return null;
    }
  }

  static class SameKey {
    @Fallback(fallbackMethod = "again")
    void pay(Order order) {
      Till.charge(order, order.id());
    }

    void again(Order order) {
      Till.charge(order, order.id());
    }
  }

  static class Recovers {
    @Retryable
    void pay(Order order) {
      Till.charge(order, order.id());
    }

    @Recover
    void recover(RuntimeException e, Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }
  }

  static class OnlyNotes {
    Ledger ledger;

    @Retryable
    void pay(Order order) {
      Till.charge(order, order.id());
    }

    @Recover
    void recover(RuntimeException e, Order order) {
      ledger.note(Ids.next());
    }
  }
}
