package flow;

import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Fields of objects and records are told apart. */
class Fields {
  record Command(String key, String traceId) {}

  record Envelope(Command command) {}

  record Stamped(String orderId, String key) {
    Stamped(String orderId) {
      this(orderId, UUID.randomUUID().toString());
    }
  }

  static class Attempt {
    final String id = UUID.randomUUID().toString();
    final String orderId;

    Attempt(String orderId) {
      this.orderId = orderId;
    }
  }

  static class Form {
    String key;
    String traceId;
  }

  @Retry
  void recordComponent(Order order) {
    var command = new Command(Ids.next(), order.id()); // expect: UnstableKeyInRetry
    Till.charge(order, command.key());
  }

  @Retry
  void siblingComponent(Order order) {
    var command = new Command(order.id(), Ids.next());
    Till.charge(order, command.key());
  }

  @Retry
  void nested(Order order) {
    var command = new Command(Ids.next(), "trace"); // expect: UnstableKeyInRetry
    deliver(order, new Envelope(command));
  }

  @Retry
  void nestedSibling(Order order) {
    deliver(order, new Envelope(new Command(order.id(), Ids.next())));
  }

  @Retry
  void secondConstructor(Order order) {
    Till.charge(order, new Stamped(order.id()).key()); // expect: UnstableKeyInRetry
  }

  @Retry
  void fieldInitializer(Order order) {
    Attempt attempt = new Attempt(order.id()); // expect: UnstableKeyInRetry
    Till.charge(order, attempt.id);
  }

  @Retry
  void siblingOfTheInitializer(Order order) {
    Till.charge(order, new Attempt(order.id()).orderId);
  }

  @Retry
  void madeByTheCaller(Order order, Attempt attempt) {
    Till.charge(order, attempt.id);
  }

  void caller(Order order) {
    madeByTheCaller(order, new Attempt(order.id()));
  }

  @Retry
  void filledByAHelper(Order order) {
    Form form = new Form();
    stamp(form); // expect: UnstableKeyInRetry
    Till.charge(order, form.key);
  }

  @Retry
  void twoObjectsOfOneClass(Order order) {
    Form logged = new Form();
    Form sent = new Form();
    stamp(logged);
    sent.key = order.id();
    Till.charge(order, sent.key);
  }

  @Retry
  void alias(Order order) {
    Form form = new Form();
    form.key = order.id();
    Form same = form;
    same.key = Ids.next(); // expect: UnstableKeyInRetry
    Till.charge(order, form.key);
  }

  @Retry
  void overwrittenField(Order order) {
    Form form = new Form();
    stamp(form);
    form.key = order.id();
    Till.charge(order, form.key);
  }

  private void stamp(Form form) {
    form.key = UUID.randomUUID().toString();
  }

  private void deliver(Order order, Envelope envelope) {
    Till.charge(order, envelope.command().key());
  }
}
