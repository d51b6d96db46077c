package production;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import java.time.Clock;
import java.time.Instant;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Failures travel as values, and the loop or recursion that reads them is a retry. */
class ResultObjects {
  enum Status {
    PAID,
    DECLINED,
    UNKNOWN
  }

  sealed interface Result {
    record Paid(Charge charge) implements Result {}

    record Failed(Exception cause) implements Result {}
  }

  private Result attempt(Order order, String key) {
    try {
      return new Result.Paid(Charge.create(order.params(), Till.keyed(key)));
    } catch (StripeException e) {
      return new Result.Failed(e);
    }
  }

  private Status status(Order order, String key) {
    return attempt(order, key) instanceof Result.Paid ? Status.PAID : Status.UNKNOWN;
  }

  Result untilPaid(Order order) {
    Result result = null;
    for (int i = 0; i < 3 && !(result instanceof Result.Paid); i++) {
      result = attempt(order, Ids.next()); // expect: UnstableKeyInRetryLoop
    }
    return result;
  }

  Result untilPaidWithOneKey(Order order) {
    String key = Ids.next();
    Result result = null;
    for (int i = 0; i < 3 && !(result instanceof Result.Paid); i++) {
      result = attempt(order, key);
    }
    return result;
  }

  void labelled(Order order) {
    attempts:
    while (true) {
      Status status = status(order, Ids.next()); // expect: UnstableKeyInRetryLoop
      switch (status) {
        case PAID, DECLINED:
          break attempts;
        default:
          continue attempts;
      }
    }
  }

  Status recursive(Order order, int left) {
    Status status = status(order, Ids.next()); // expect: UnstableKeyInRetry
    return status == Status.UNKNOWN && left > 0 ? recursive(order, left - 1) : status;
  }

  void untilADeadline(Order order, Clock clock) {
    Instant deadline = clock.instant().plusSeconds(30);
    while (clock.instant().isBefore(deadline)) {
      Status status = status(order, Ids.next()); // expect: UnstableKeyInRetryLoop
      if (status == Status.PAID) {
        return;
      }
    }
  }

  void deadlineBesideAStableKey(Order order) {
    long deadline = System.nanoTime() + 1_000_000;
    while (System.nanoTime() < deadline && status(order, order.id()) != Status.PAID) {
      Thread.onSpinWait();
    }
  }
}
