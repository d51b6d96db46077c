package providers;

import feign.RequestInterceptor;
import feign.RequestTemplate;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import shop.Ids;
import shop.Order;

/** A guard does not help when a retry calls the client again without a key. */
class GuardUnderARetry {
  private static final String KEY = "Idempotency-Key";

  static class ForKeyless implements RequestInterceptor {
    @Override
    public void apply(RequestTemplate template) {
      if (!template.headers().containsKey(KEY)) {
        template.header(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
      }
    }
  }

  @FeignClient(name = "keyless", configuration = ForKeyless.class)
  interface Keyless {
    @PostMapping("/payments")
    void pay(@RequestBody Order order);
  }

  static class ForKeyed implements RequestInterceptor {
    @Override
    public void apply(RequestTemplate template) {
      if (!template.headers().containsKey(KEY)) {
        template.header(KEY, Ids.next());
      }
    }
  }

  @FeignClient(name = "keyed", configuration = ForKeyed.class)
  interface Keyed {
    @PostMapping("/payments")
    void pay(@RequestHeader(KEY) String key, @RequestBody Order order);
  }

  @Retryable
  void withoutAKey(Order order, Keyless client) {
    client.pay(order);
  }

  @Retryable
  void withAKey(Order order, Keyed client) {
    client.pay(order.id(), order);
  }
}
