package http;

import feign.RequestInterceptor;
import feign.RequestTemplate;
import java.util.Map;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.reactive.function.client.WebClient;
import shop.Order;

/** A request goes where the client that inherits it says, or where its own whole URL does. */
class InheritedRequests {
  interface Generated {
    @PostMapping("/v1/payouts")
    String keyless(@RequestBody Map<String, Object> body);

    @PostMapping("/v1/payouts")
    String keyed(
        @RequestHeader("Idempotency-Key") String key, @RequestBody Map<String, Object> body);
  }

  @FeignClient(name = "remote", url = "https://api.stripe.com")
  interface Remote extends Generated {}

  interface Intercepted {
    @PostMapping("/v1/payouts")
    String send(@RequestBody Map<String, Object> body);
  }

  @FeignClient(name = "other", url = "https://api.stripe.com", configuration = Keys.class)
  interface WithKeys extends Intercepted {}

  static class Keys implements RequestInterceptor {
    @Override
    public void apply(RequestTemplate template) {
      template.header("Idempotency-Key", new String(template.body()));
    }
  }

  private Generated parent;
  private Remote child;
  private WithKeys intercepted;
  private Order due;

  @Scheduled(fixedRate = 1000)
  void throughTheParent() {
    parent.keyless(due.fields()); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedRate = 1000)
  void throughTheChild() {
    child.keyless(due.fields()); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedRate = 1000)
  void withAKey() {
    child.keyed(due.id(), due.fields());
  }

  @Scheduled(fixedRate = 1000)
  void withTheChildsInterceptor() {
    intercepted.send(due.fields());
  }

  private void post(String base, String url) {
    WebClient client = WebClient.builder().baseUrl(base).build();
    client.post().uri(url).bodyValue(due.fields()).retrieve().toBodilessEntity().block();
  }

  @Scheduled(fixedRate = 1000)
  void wholeUrlOfAProvider() {
    String url = "https://api.stripe.com/v1/payouts";
    post("https://shop.example", url); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedRate = 1000)
  void wholeUrlOfAnotherService() {
    post("https://api.stripe.com", "https://shop.example/reports/v1/payouts");
  }
}
