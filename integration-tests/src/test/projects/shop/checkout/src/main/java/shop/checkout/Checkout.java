package shop.checkout;

import org.eclipse.microprofile.faulttolerance.Retry;
import shop.keys.Keys;

public class Checkout {
  private final Gateway gateway;

  public Checkout(Gateway gateway) {
    this.gateway = gateway;
  }

  @Retry
  public void pay(long cents, String key) {
    gateway.charge(cents, Keys.next());
  }
}
