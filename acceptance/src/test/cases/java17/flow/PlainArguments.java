package flow;

import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** An argument that holds nothing fresh still decides what its callee does. */
class PlainArguments {
  interface Keys {
    String of(Order order);
  }

  static class DerivedKeys implements Keys {
    @Override
    public String of(Order order) {
      return "pay-" + order.id();
    }
  }

  static class RandomKeys implements Keys {
    @Override
    public String of(Order order) {
      return Ids.next();
    }
  }

  static class Settings {
    boolean dryRun;
    String key;
  }

  private static void pay(Order order, Keys keys) {
    Till.charge(order, keys.of(order));
  }

  @Retry
  void derived(Order order) {
    pay(order, new DerivedKeys());
  }

  @Retry
  void random(Order order) {
    pay(order, new RandomKeys()); // expect: UnstableKeyInRetry
  }

  private static void payUnlessDry(Order order, Settings settings) {
    if (!settings.dryRun) {
      Till.charge(order, Ids.next());
    }
  }

  @Retry
  void dry(Order order) {
    Settings settings = new Settings();
    settings.dryRun = true;
    payUnlessDry(order, settings);
  }

  @Retry
  void forReal(Order order) {
    payUnlessDry(order, new Settings()); // expect: UnstableKeyInRetry
  }

  private static void remember(Order order, String orderId, Settings settings) {
    String made = order.rush() ? Ids.next() : orderId;
    if (settings.key == null) {
      settings.key = made;
    }
    Till.charge(order, settings.key);
  }

  @Retry
  void keptKeyThatMayBeAnArgument(Order order, Settings settings) {
    remember(order, order.id(), settings);
  }

  @Retry
  void keptOnlyForOneAttempt(Order order) {
    remember(order, order.id(), new Settings()); // expect: UnstableKeyInRetry
  }
}
