package claims;

import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;
import shop.Till;

/** A claim is about one payment if its subject is a field of the task that makes it. */
class TaskObjects {
  private Dues dues;
  private Order order;

  @Retry
  void claimed() {
    if (dues.take(order.id()) == 1) {
      Till.withoutKey(order);
    }
  }

  @Retry
  void claimNotTested() {
    dues.take(order.id());
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }
}
