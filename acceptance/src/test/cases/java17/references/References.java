package references;

import java.util.Map;
import lombok.Builder;
import lombok.Value;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Order;

/** Some providers remove duplicates by a field of the request, which is then a key. */
class References {
  private static final String TOSS = "https://api.tosspayments.com/v1";

  @Value
  @Builder
  static class Billing {
    String orderId;
    String orderName;
    long amount;
  }

  @FeignClient(name = "transfers", url = "https://api.paystack.co")
  interface Transfers {
    @PostMapping("/transfer")
    String send(@RequestBody Map<String, Object> body);
  }

  private RestClient rest;
  private Transfers transfers;

  private void bill(Order order, String id, String name) {
    Billing body = Billing.builder().orderId(id).orderName(name).amount(order.cents()).build();
    var request = rest.post().uri(TOSS + "/billing/" + order.customer());
    request.body(body).retrieve().toBodilessEntity();
  }

  @Retry
  void freshReference(Order order) {
    bill(order, Ids.next(), "plan"); // expect: UnstableKeyInRetry
  }

  @Retry
  void freshName(Order order) {
    bill(order, order.id(), Ids.next());
  }

  @KafkaListener(topics = "orders")
  void freshInAMap(Order order) {
    String reference = "tr-" + System.nanoTime(); // expect: UnstableKeyInListener
    transfers.send(Map.of("amount", order.cents(), "reference", reference));
  }

  @KafkaListener(topics = "orders")
  void stableInAMap(Order order) {
    transfers.send(Map.of("amount", order.cents(), "reference", "tr-" + order.id()));
  }

  @KafkaListener(topics = "orders")
  void leftOut(Order order) {
    Map<String, Object> body = Map.of("amount", order.cents(), "recipient", order.customer());
    transfers.send(body); // expect: MissingIdempotencyKey
  }

  @Retry
  void safeByNature(Order order, String paymentKey) {
    var body = Map.of("paymentKey", paymentKey, "amount", order.cents());
    rest.post().uri(TOSS + "/payments/confirm").body(body).retrieve().toBodilessEntity();
  }

  private void cancel(Order order, String header) {
    var request = rest.post().uri(TOSS + "/payments/{key}/cancel", order.id());
    request.header(header, "back-" + order.id()).body(Map.of("cancelAmount", order.cents()));
    request.retrieve().toBodilessEntity();
  }

  @Retry
  void headerThatTheProviderReads(Order order) {
    cancel(order, "idempotency-key");
  }

  @Retry
  void anotherProvidersHeader(Order order) {
    cancel(order, "PayPal-Request-Id"); // expect: MissingIdempotencyKey
  }
}
