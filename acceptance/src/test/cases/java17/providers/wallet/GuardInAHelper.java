package providers.wallet;

import feign.RequestInterceptor;
import feign.RequestTemplate;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import shop.Ids;
import shop.Order;

/** An interceptor for all clients, which a helper tells whether the request has a key. */
class GuardInAHelper {
  @Configuration
  static class Clients {
    @Bean
    RequestInterceptor keys() {
      return new Keys();
    }
  }

  static class Keys implements RequestInterceptor {
    @Override
    public void apply(RequestTemplate request) {
      if (!hasKey(request)) {
        request.header("Idempotency-Key", Ids.next()); // expect: UnstableKeyInHeaderProvider
      }
    }

    private boolean hasKey(RequestTemplate request) {
      return request.headers().containsKey("Idempotency-Key");
    }
  }

  @FeignClient("wallet")
  interface Wallet {
    @PostMapping("/debits")
    void debit(@RequestBody Order order);
  }

  private Wallet wallet;

  @Retry
  void pay(Order order) {
    wallet.debit(order);
  }
}
