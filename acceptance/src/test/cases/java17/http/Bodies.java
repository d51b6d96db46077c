package http;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.Map;
import lombok.Data;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** A body's idempotency key counts when the body is handed to a client. */
class Bodies {
  private static final String PAY = "https://pay.example/payments";

  record Payment(String idempotencyKey, String traceId, long cents) {}

  @Data
  static class Payout {
    private String idempotencyKey;
    private long cents;
  }

  @FeignClient("payouts")
  interface Payouts {
    @PostMapping("/payouts")
    void create(@RequestBody Payout payout);
  }

  private RestTemplate rest;

  @Retry
  void map(Order order) {
    Map<String, Object> body = new HashMap<>(order.fields());
    body.put("idempotency_key", Ids.next()); // expect: UnstableKeyInRetry
    rest.postForObject(PAY, body, String.class);
  }

  @Retry
  void stableMap(Order order) {
    rest.postForObject(
        PAY, Map.of("idempotency_key", order.id(), "nonce", Ids.next()), String.class);
  }

  @Retry
  void record(Order order) {
    var body = new Payment(Ids.next(), "web", order.cents()); // expect: UnstableKeyInRetry
    rest.postForObject(PAY, body, String.class);
  }

  @Retry
  void recordWithAFreshTrace(Order order) {
    rest.postForObject(PAY, new Payment(order.id(), Ids.next(), order.cents()), String.class);
  }

  @Retry
  void property(Order order, Payouts client) {
    Payout payout = new Payout();
    payout.setCents(order.cents());
    payout.setIdempotencyKey(Ids.next()); // expect: UnstableKeyInRetry
    client.create(payout);
  }

  @Retry
  void serialized(Order order, ObjectMapper json, HttpClient client) throws Exception {
    var body = Map.of("idempotency_key", Ids.next()); // expect: UnstableKeyInRetry
    var request =
        HttpRequest.newBuilder(URI.create(PAY))
            .POST(BodyPublishers.ofString(json.writeValueAsString(body)));
    client.send(request.build(), BodyHandlers.discarding());
  }

  @Retry
  void message(Order order, KafkaTemplate<String, Payment> kafka) {
    kafka.send("payments", new Payment(Ids.next(), "web", order.cents()));
  }

  @Retry
  Payment returnedOnly(Order order) {
    return new Payment(Ids.next(), "web", order.cents());
  }
}
