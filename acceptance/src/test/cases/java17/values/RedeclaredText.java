package values;

import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;
import shop.Till;

/** An interface that declares {@code toString} again gives it no code. */
class RedeclaredText {
  interface Reference {
    @Override
    String toString();
  }

  static class Bare implements Reference {}

  record Named(String id) implements Reference {}

  @Retry
  void identity(Order order) {
    Till.charge(order, new Bare().toString()); // expect: UnstableKeyInRetry
  }

  @Retry
  void components(Order order) {
    Till.charge(order, new Named(order.id()).toString());
  }
}
