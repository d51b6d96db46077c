package flow;

import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A class may implement an interface by a method that it inherits from one which does not. */
class InheritedImplementations {
  interface Checkout {
    void settle(Order order, String key);
  }

  abstract static class Cashier {
    public void settle(Order order, String key) {
      Till.charge(order, key);
    }
  }

  static class Counter extends Cashier implements Checkout {}

  private Checkout checkout;

  @Retry
  void fresh(Order order) {
    checkout.settle(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(Order order) {
    checkout.settle(order, order.id());
  }
}
