package flow;

import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Publishing an in-process event reaches its listeners, and no others. */
class Events {
  record Placed(Order order) {}

  record Shipped(Order order) {}

  record Billed(Order order, String key) {}

  record Renewed(Order order) {}

  private ApplicationEventPublisher events;
  private Event<Renewed> renewals;

  @Retryable
  void place(Order order) {
    events.publishEvent(new Placed(order)); // expect: UnstableKeyInRetry
  }

  @Retryable
  void ship(Order order) {
    events.publishEvent(new Shipped(order));
  }

  @Retryable
  void billWithANewKey(Order order) {
    events.publishEvent(new Billed(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retryable
  void billWithTheOrdersKey(Order order) {
    events.publishEvent(new Billed(order, order.id()));
  }

  @Retry
  void renew(Order order) {
    renewals.fire(new Renewed(order)); // expect: UnstableKeyInRetry
  }

  static class Listeners {
    @EventListener
    void on(Placed event) {
      Till.charge(event.order(), Ids.next());
    }

    @EventListener
    void on(Shipped event) {
      Till.charge(event.order(), "postage-" + event.order().id());
    }

    @EventListener
    void on(Billed event) {
      Till.charge(event.order(), event.key());
    }

    void on(@Observes Renewed event) {
      Till.charge(event.order(), Ids.next());
    }
  }
}
