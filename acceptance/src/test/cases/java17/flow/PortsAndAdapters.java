package flow;

import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A call through an interface or an abstract class reaches the implementations. */
class PortsAndAdapters {
  interface PaymentPort {
    void collect(Order order);
  }

  interface KeyedPort {
    void collect(Order order, String key);
  }

  interface KeyPolicy {
    String keyFor(Order order);
  }

  static class RandomAdapter implements PaymentPort {
    @Override
    public void collect(Order order) {
      Till.charge(order, UUID.randomUUID().toString());
    }
  }

  static class DerivingAdapter implements PaymentPort {
    @Override
    public void collect(Order order) {
      Till.charge(order, "collect-" + order.id());
    }
  }

  static class KeyedAdapter implements KeyedPort {
    @Override
    public void collect(Order order, String key) {
      Till.charge(order, key);
    }
  }

  enum Policies implements KeyPolicy {
    BY_ORDER {
      @Override
      public String keyFor(Order order) {
        return order.id();
      }
    },
    BY_CLOCK {
      @Override
      public String keyFor(Order order) {
        return order.id() + System.nanoTime();
      }
    }
  }

  private PaymentPort port;
  private KeyedPort keyedPort;

  @Retry
  void anyAdapter(Order order) {
    port.collect(order); // expect: UnstableKeyInRetry
  }

  @Retry
  void knownAdapter(Order order) {
    PaymentPort known = new DerivingAdapter();
    known.collect(order);
  }

  @Retry
  void freshIntoThePort(Order order) {
    keyedPort.collect(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stableIntoThePort(Order order) {
    keyedPort.collect(order, order.id());
  }

  @Retry
  void anyPolicy(Order order, KeyPolicy policy) {
    Till.charge(order, policy.keyFor(order)); // expect: UnstableKeyInRetry
  }

  @Retry
  void knownPolicy(Order order) {
    Till.charge(order, Policies.BY_ORDER.keyFor(order));
  }
}
