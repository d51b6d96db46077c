package flow;

import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A base class's retry repeats the steps that its subclasses fill in. */
class TemplateMethods {
  abstract static class RandomBase {
    @Retry
    void run(Order order) {
      Till.charge(order, key(order)); // expect: UnstableKeyInRetry
    }

    abstract String key(Order order);
  }

  static class ByChance extends RandomBase {
    @Override
    String key(Order order) {
      return UUID.randomUUID().toString();
    }
  }

  abstract static class DerivedBase {
    @Retry
    void run(Order order) {
      Till.charge(order, key(order));
    }

    abstract String key(Order order);
  }

  static class ByOrder extends DerivedBase {
    @Override
    String key(Order order) {
      return order.id();
    }
  }

  static class Plain {
    String key(Order order) {
      return Ids.next();
    }

    void pay(Order order) {
      Till.charge(order, key(order));
    }
  }

  static class Inherits extends Plain {
    @Retry
    void checkOut(Order order) {
      super.pay(order); // expect: UnstableKeyInRetry
    }
  }

  static final class Overrides extends Plain {
    @Override
    String key(Order order) {
      return order.id();
    }

    @Retry
    void checkOut(Order order) {
      pay(order);
    }
  }

  interface Generic<T> {
    String key(T item);

    default void pay(Order order, T item) {
      Till.charge(order, key(item));
    }
  }

  static class Bridged implements Generic<Long> {
    @Override
    public String key(Long item) {
      return item + Ids.next();
    }
  }

  @Retry
  void throughABridge(Order order, Generic<Long> generic) {
    generic.pay(order, order.cents()); // expect: UnstableKeyInRetry
  }
}
