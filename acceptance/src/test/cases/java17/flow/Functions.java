package flow;

import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A function's body runs where it is called, not where it is written. */
class Functions {
  private final Supplier<String> keys = () -> UUID.randomUUID().toString();
  private final Function<Order, String> derived = order -> "charge-" + order.id();

  @Retry
  void supplierInAField(Order order) {
    Till.charge(order, keys.get()); // expect: UnstableKeyInRetry
  }

  @Retry
  void functionInAField(Order order) {
    Till.charge(order, derived.apply(order));
  }

  @Retry
  void methodReference(Order order) {
    chargeWith(order, Ids::next); // expect: UnstableKeyInRetry
  }

  @Retry
  void stableMethodReference(Order order) {
    chargeWith(order, order::id);
  }

  @Retry
  void anonymousClass(Order order) {
    Runnable charge =
        new Runnable() {
          @Override
          public void run() {
            Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
          }
        };
    charge.run();
  }

  @Retry
  void captured(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    chargeWith(order, () -> key);
  }

  @Retry
  void supplierFromTheCaller(Order order, Supplier<String> key) {
    Till.charge(order, key.get()); // expect: UnstableKeyInRetry
  }

  void passesAGenerator(Order order) {
    supplierFromTheCaller(order, Ids::next);
  }

  @Retry
  void valueFromTheCaller(Order order, Supplier<String> key) {
    Till.charge(order, key.get());
  }

  void passesAValue(Order order) {
    String key = Ids.next();
    valueFromTheCaller(order, () -> key);
  }

  @Retry
  void oneHelperTwoCallers(Order order, Ledger ledger) {
    ledger.note(prefixed(Ids.next()));
    Till.charge(order, prefixed(order.id()));
  }

  private static String prefixed(String text) {
    return "shop-" + text;
  }

  private static void chargeWith(Order order, Supplier<String> key) {
    Till.charge(order, key.get());
  }
}
