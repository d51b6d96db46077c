package limits;

import shop.Order;
import shop.Till;

/** Keys that change between attempts without a fresh value are missed. */
class ChangingKeys {
  void suffixAfterEachFailure(Order order) {
    String key = order.id();
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Till.charge(order, key);
        return;
      } catch (RuntimeException e) {
        key = key + "-retry"; // known miss: UnstableKeyInRetryLoop
      }
    }
  }

  void chosenByTheAttempt(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      String key =
          attempt == 0 ? order.id() : order.id() + "-retry"; // known miss: UnstableKeyInRetryLoop
      try {
        Till.charge(order, key);
        return;
      } catch (RuntimeException e) {
        continue;
      }
    }
  }

  void constantFromReflection(Order order) {
    Till.charge(order, getClass().getName()); // known miss: SharedIdempotencyKey
  }
}
