package http;

import org.springframework.boot.web.client.RestTemplateBuilder;
import org.springframework.http.RequestEntity;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** An entity's path goes below its client's root, and its whole URL does not. */
class RootsOfEntities {
  private final RestTemplate rest =
      new RestTemplateBuilder().rootUri("https://api.stripe.com").build();

  @Retryable
  void path(Order order) {
    var entity = RequestEntity.post("/v1/charges").body(order);
    rest.exchange(entity, String.class); // expect: MissingIdempotencyKey
  }

  @Retryable
  void elsewhere(Order order) {
    rest.exchange(RequestEntity.post("https://shop.example/v1/notes").body(order), String.class);
  }
}
