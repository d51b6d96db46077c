package http;

import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** A body reaches its client from each of two methods that call each other. */
class BodiesInCycles {
  record Transfer(String idempotencyKey, long cents) {}

  private RestTemplate rest;
  private boolean open;

  void direct(Order order) {
    deliver(new Transfer(order.id(), order.cents()));
  }

  @Retry
  void fresh(Order order) {
    connect(new Transfer(Ids.next(), order.cents())); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(Order order) {
    connect(new Transfer(order.id(), order.cents()));
  }

  private void deliver(Transfer transfer) {
    if (!open) {
      connect(transfer);
      return;
    }
    rest.postForObject("https://pay.example/transfers", transfer, String.class);
  }

  private void connect(Transfer transfer) {
    open = true;
    deliver(transfer);
  }
}
