package providers;

import lombok.RequiredArgsConstructor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** A client that a bean method sets up serves every request of the application. */
class Beans {
  private static final String KEY = "Idempotency-Key";

  @Configuration
  static class Clients {
    @Bean
    RestTemplate guarded() {
      RestTemplate client = new RestTemplate();
      client
          .getInterceptors()
          .add(
              (request, body, execution) -> {
                if (request.getHeaders().getFirst(KEY) == null) {
                  request.getHeaders().add(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
                }
                return execution.execute(request, body);
              });
      return client;
    }

    @Bean
    RestClient initialised() {
      return RestClient.builder()
          .requestInitializer(
              request -> {
                request.getHeaders().set(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
              })
          .build();
    }

    @Bean
    RestClient defaults() {
      return RestClient.builder()
          .defaultHeaders(
              headers -> {
                headers.set(KEY, Ids.next()); // expect: SharedIdempotencyKey
              })
          .build();
    }
  }

  @Service
  @RequiredArgsConstructor
  static class Caller {
    private final RestTemplate guarded;

    @Retryable
    void withoutAKey(Order order) {
      guarded.postForObject("/pay", order, String.class);
    }
  }
}
