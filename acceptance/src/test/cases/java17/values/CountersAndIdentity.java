package values;

import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;
import shop.Till;

/** Counters, threads and the identity of a new object differ between attempts. */
class CountersAndIdentity {
  private final AtomicLong sequence = new AtomicLong();
  private int sent;

  static class Ticket {}

  record Receipt(String orderId) {}

  @Retry
  void atomicCounter(Order order) {
    Till.charge(order, order.id() + sequence.incrementAndGet()); // expect: UnstableKeyInRetry
  }

  @Retry
  void fieldCounter(Order order) {
    Till.charge(order, order.id() + sent++); // expect: UnstableKeyInRetry
  }

  @Retry
  void counterBesideTheKey(Order order) {
    sequence.incrementAndGet();
    Till.charge(order, order.id());
  }

  @Retry
  void counterMadeInTheAttempt(Order order) {
    int part = 0;
    part++;
    Till.charge(order, order.id() + part);
  }

  @Retry
  void threadName(Order order) {
    String thread = Thread.currentThread().getName(); // expect: UnstableKeyInRetry
    Till.charge(order, order.id() + thread);
  }

  @Retry
  void identityOfANewObject(Order order) {
    Till.charge(order, "k" + System.identityHashCode(new Ticket())); // expect: UnstableKeyInRetry
  }

  @Retry
  void identityOfTheArgument(Order order) {
    Till.charge(order, "k" + System.identityHashCode(order));
  }

  @Retry
  void defaultToString(Order order) {
    Till.charge(order, new Ticket().toString()); // expect: UnstableKeyInRetry
  }

  @Retry
  void toStringOfARecord(Order order) {
    Till.charge(order, new Receipt(order.id()).toString());
  }
}
