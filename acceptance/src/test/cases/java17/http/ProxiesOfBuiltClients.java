package http;

import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.support.RestClientAdapter;
import org.springframework.web.service.annotation.PostExchange;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;
import shop.Order;

/** An HTTP interface goes where the client behind its proxy does. */
@Component
class ProxiesOfBuiltClients {
  interface Remote {
    @PostExchange("/v1/charges")
    String post(@RequestBody Map<String, Object> body);

    @PostExchange("/v1/charges")
    String post(
        @RequestHeader("Idempotency-Key") String key, @RequestBody Map<String, Object> body);
  }

  @Configuration
  static class Clients {
    @Bean
    Remote remote() {
      RestClient client = RestClient.builder().baseUrl("https://api.stripe.com").build();
      return HttpServiceProxyFactory.builderFor(RestClientAdapter.create(client))
          .build()
          .createClient(Remote.class);
    }
  }

  @Autowired Remote remote;

  @Retryable
  void withoutKey(Order order) {
    remote.post(order.fields()); // expect: MissingIdempotencyKey
  }

  @Retryable
  void withKey(Order order) {
    remote.post(order.id(), order.fields());
  }
}
