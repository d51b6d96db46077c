package production;

import java.time.Instant;
import java.util.StringJoiner;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Values pass through patterns, resources, varargs and inner classes. */
class ModernSyntax {
  sealed interface Source {
    record Given(String key) implements Source {}

    record Absent() implements Source {}
  }

  static class Session implements AutoCloseable {
    final String id = UUID.randomUUID().toString();

    @Override
    public void close() {}
  }

  private static String joined(Object... parts) {
    StringJoiner key = new StringJoiner(":");
    for (Object part : parts) {
      key.add(String.valueOf(part));
    }
    return key.toString();
  }

  @Retry
  void pattern(Order order) {
    Source source = new Source.Given(Ids.next()); // expect: UnstableKeyInRetry
    if (source instanceof Source.Given given) {
      Till.charge(order, given.key());
    }
  }

  @Retry
  void resource(Order order) {
    try (Session session = new Session()) { // expect: UnstableKeyInRetry
      Till.charge(order, session.id);
    }
  }

  @Retry
  void varargs(Order order) {
    Till.charge(order, joined(order.id(), Instant.now())); // expect: UnstableKeyInRetry
  }

  @Retry
  void stableVarargs(Order order) {
    Till.charge(order, joined(order.id(), order.cents()));
  }

  @Retry
  void localClass(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    class Step {
      void run() {
        Till.charge(order, key);
      }
    }
    new Step().run();
  }

  @Retry
  void assignedInACondition(Order order) {
    String key;
    if (!(key = Ids.next()).isEmpty()) { // expect: UnstableKeyInRetry
      Till.charge(order, key);
    }
  }

  @Retry
  void synchronizedBlock(Order order) {
    synchronized (this) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }
  }
}
