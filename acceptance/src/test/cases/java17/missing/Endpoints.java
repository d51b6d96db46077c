package missing;

import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** A POST to one of Stripe's payment endpoints is a payment write with any client. */
class Endpoints {
  private static final String API = "https://api.stripe.com/v1";
  private RestTemplate rest;

  @FeignClient(name = "stripe", url = "https://api.stripe.com")
  interface StripeApi {
    @PostMapping("/v1/refunds")
    String refund(@RequestBody Map<String, Object> form);

    @GetMapping("/v1/refunds")
    String refunds();
  }

  @Retry
  void posted(Order order) {
    String url = API + "/charges";
    rest.postForObject(url, order.fields(), String.class); // expect: MissingIdempotencyKey
  }

  @Retry
  void postedWithAKey(Order order) {
    HttpHeaders headers = new HttpHeaders();
    headers.set("Idempotency-Key", order.id());
    rest.postForObject(API + "/charges", new HttpEntity<>(order.fields(), headers), String.class);
  }

  @Retry
  void otherEndpoint(Order order) {
    rest.postForObject(API + "/customers", order.fields(), String.class);
  }

  @Retry
  void listed() {
    rest.getForObject(API + "/charges", String.class);
  }

  @Retry
  void declarative(Order order, StripeApi api) {
    api.refund(order.fields()); // expect: MissingIdempotencyKey
  }

  @Retry
  void declarativeRead(StripeApi api) {
    api.refunds();
  }
}
