package retryers;

import feign.Retryer;
import java.util.Map;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.bind.annotation.PostMapping;
import shop.Order;

/** The application's retryer serves every client that has none of its own. */
class SharedRetryer {
  @Configuration
  static class ForAll {
    @Bean
    Retryer retryer() {
      return new Retryer.Default();
    }
  }

  static class Never {
    @Bean
    Retryer retryer() {
      return Retryer.NEVER_RETRY;
    }
  }

  @FeignClient(name = "plain", url = "https://api.stripe.com")
  interface Plain {
    @PostMapping("/v1/transfers")
    String transfer(Map<String, Object> form);
  }

  @FeignClient(name = "calm", url = "https://api.stripe.com", configuration = Never.class)
  interface Calm {
    @PostMapping("/v1/transfers")
    String transfer(Map<String, Object> form);
  }

  private Plain plain;
  private Calm calm;

  void shared(Order order) {
    plain.transfer(order.fields()); // expect: MissingIdempotencyKey
  }

  void overridden(Order order) {
    calm.transfer(order.fields());
  }
}
