package mixed;

import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;
import shop.Till;

class JavaCaller {
  private final Wallet wallet = new Wallet();

  @Retry
  void sendsThroughKotlin(Order order) {
    wallet.pay(order); // expect: UnstableKeyInRetry
  }

  @Retry
  void takesTheDefault(Order order) {
    wallet.payWith(order); // expect: UnstableKeyInRetry
  }

  @Retry
  void givesTheKey(Order order) {
    wallet.payWith(order, order.id());
  }

  @Retry
  void asksTheCompanion(Order order) {
    Till.charge(order, Wallet.newKey()); // expect: UnstableKeyInRetry
  }
}
