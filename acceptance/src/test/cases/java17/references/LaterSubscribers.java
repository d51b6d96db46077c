package references;

import java.util.Map;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;
import shop.Order;

/** A request that is assembled in one place is one payment, however many callers subscribe. */
class LaterSubscribers {
  private WebClient client;

  Mono<String> charge(Order order) {
    var body = Map.of("amount", order.cents(), "customer", order.customer());
    var request = client.post().uri("https://api.stripe.com/v1/charges").bodyValue(body);
    return request.retrieve().bodyToMono(String.class).retry(2); // expect: MissingIdempotencyKey
  }

  void atCheckout(Order order) {
    charge(order).block();
  }

  void fromTheBackOffice(Order order) {
    charge(order).subscribe();
  }
}
