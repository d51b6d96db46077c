package fragments;

import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.client.annotation.Client;
import java.util.Map;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.client.RestTemplate;

/** A header or a field that is given no name is sent under its parameter's. */
class NamesOfParameters {
  @Client("https://api.stripe.com")
  interface Hyphenating {
    @Post("/v1/charges")
    String charge(@Header String idempotencyKey, @Body Map<String, Object> form);
  }

  @FeignClient(name = "literal", url = "https://api.stripe.com")
  interface Literal {
    @PostMapping("/v1/charges")
    String charge(@RequestHeader String idempotencyKey, Map<String, Object> form);
  }

  @FeignClient("wallets")
  interface Wallets {
    @PostMapping("/withdraw")
    void forOrder(@RequestParam long amount, @RequestParam String orderId);

    @PostMapping("/withdraw")
    void withNote(@RequestParam long amount, @RequestParam String note);
  }

  private Hyphenating hyphenating;
  private Literal literal;
  private Wallets wallets;
  private RestTemplate rest;

  @Retryable
  void sentAsStripeReadsIt(String id, Map<String, Object> form) {
    hyphenating.charge(id, form);
  }

  @Retryable
  void sentWithNoHyphen(String id, Map<String, Object> form) {
    literal.charge(id, form); // expect: MissingIdempotencyKey
  }

  @Retryable
  void withAReference(String id, long cents) {
    wallets.forOrder(cents, id);
  }

  @Retryable
  void withNone(String id, long cents) {
    wallets.withNote(cents, id); // expect: SuspectedDoublePayment
  }

  @Retryable
  void withOneInThePath(String id, long cents) {
    rest.postForLocation("https://shop.example/orders/{orderId}/pay", Map.of("amount", cents), id);
  }
}
