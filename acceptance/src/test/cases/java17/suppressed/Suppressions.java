package suppressed;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A suppression names the rule or idemlint, on any declaration around the finding. */
class Suppressions {
  @Retry
  @SuppressWarnings("UnstableKeyInRetry")
  void byRule(Order order) {
    Till.charge(order, Ids.next());
  }

  @Retry
  @SuppressWarnings({"unchecked", "idemlint"})
  void byTool(Order order) {
    Till.charge(order, Ids.next());
  }

  @Retry
  void onALocal(Order order) {
    @SuppressWarnings("UnstableKeyInRetry")
    String key = Ids.next();
    Till.charge(order, key);
  }

  @Retry
  @SuppressWarnings("UnstableKeyInBatch")
  void anotherRule(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @SuppressWarnings("idemlint")
  static class WholeClass {
    @Retry
    void keyless(Order order) throws StripeException {
      Charge.create(order.params());
    }
  }

  @Retry
  void helperThatNeitherMakesNorSendsTheKey(Order order) {
    helper(order); // expect: UnstableKeyInRetry
  }

  @SuppressWarnings("idemlint")
  private void helper(Order order) {
    Till.charge(order, Ids.next());
  }
}
