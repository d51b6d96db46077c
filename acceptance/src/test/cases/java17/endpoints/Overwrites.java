package endpoints;

import com.stripe.net.RequestOptions;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A stable key that a fresh one always replaces protects nothing. */
class Overwrites {
  private static final String KEY = "Idempotency-Key";

  private RestTemplate rest;

  private void post(Order order, HttpHeaders headers) {
    rest.postForObject("https://pay.example/sales", new HttpEntity<>(order, headers), String.class);
  }

  void always(Order order) {
    HttpHeaders headers = new HttpHeaders();
    headers.set(KEY, order.id());
    headers.set(KEY, Ids.next()); // expect: IgnoredIdempotencyKey
    post(order, headers);
  }

  void theOtherWayRound(Order order) {
    HttpHeaders headers = new HttpHeaders();
    headers.set(KEY, Ids.next());
    headers.set(KEY, order.id());
    post(order, headers);
  }

  void onOnePath(Order order) {
    var options = RequestOptions.builder().setIdempotencyKey(order.id());
    if (order.rush()) {
      options.setIdempotencyKey(Ids.next());
    }
    Till.send(order, options.build());
  }

  void onACopy(Order order) {
    var options = Till.keyed(order.id()).toBuilderFullCopy();
    options.setIdempotencyKey(Ids.next()); // expect: IgnoredIdempotencyKey
    Till.send(order, options.build());
  }

  @Retry
  void underARetry(Order order) {
    var options = RequestOptions.builder().setIdempotencyKey(order.id());
    options.setIdempotencyKey(Ids.next()); // expect: UnstableKeyInRetry
    Till.send(order, options.build());
  }
}
