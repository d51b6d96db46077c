package loops;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import shop.Order;
import shop.Till;

/** A loop that goes on after a success, and has its count in its keys, is no retry. */
class CountedParts {
  void stopAtAFailure(Order order) {
    try {
      for (int part = 1; part <= 3; part++) {
        Charge.create(order.params(), Till.keyed(order.id() + "-" + part));
      }
    } catch (StripeException e) {
      throw new IllegalStateException(e);
    }
  }

  void goOnAfterAFailure(Order order) {
    for (int part = 1; part <= 3; part++) {
      try {
        Charge.create(order.params(), Till.keyed(order.id() + "-" + part));
      } catch (StripeException e) {
        System.err.println(e);
      }
    }
  }

  void stopAtASuccess(Order order) {
    for (int attempt = 1; attempt <= 3; attempt++) {
      String key = order.id() + "-" + attempt; // expect: UnstableKeyInRetryLoop
      try {
        Charge.create(order.params(), Till.keyed(key));
        return;
      } catch (StripeException e) {
        System.err.println(e);
      }
    }
  }
}
