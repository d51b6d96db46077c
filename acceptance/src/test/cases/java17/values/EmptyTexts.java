package values;

import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A test of a text's length, or a comparison with the empty text, asks whether there is a key. */
class EmptyTexts {
  private void byLength(Order order, String key) {
    Till.charge(order, key != null && key.length() > 0 ? key : Ids.next());
  }

  private void byComparison(Order order, String key) {
    Till.charge(order, key == null || "".equals(key) ? Ids.next() : key);
  }

  @Retry
  void given(Order order) {
    byLength(order, "first-" + order.id());
    byComparison(order, "second-" + order.id());
  }

  @Retry
  void empty(Order order) {
    byLength(order, ""); // expect: UnstableKeyInRetry
    byComparison(order, ""); // expect: UnstableKeyInRetry
  }
}
