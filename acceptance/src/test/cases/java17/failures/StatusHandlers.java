package failures;

import io.quarkus.rest.client.reactive.ClientExceptionMapper;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Order;

/** Wherever a status is turned into an exception, that proves as much as the status. */
class StatusHandlers {
  static class Slowed extends RuntimeException {}

  static class Broken extends RuntimeException {}

  static class Busy extends RuntimeException {}

  static class Down extends RuntimeException {}

  static class Limited extends RuntimeException {}

  static class Other extends RuntimeException {}

  @RegisterRestClient
  interface Remote {
    @POST
    @Path("/sales")
    String sell(@HeaderParam("Idempotency-Key") String key, Order order);

    @ClientExceptionMapper
    static RuntimeException map(Response reply) {
      return reply.getStatus() == 429 ? new Limited() : new Other();
    }
  }

  private final RestClient rest =
      RestClient.builder()
          .defaultStatusHandler(
              status -> status.value() == 429,
              (request, reply) -> {
                throw new Busy();
              })
          .defaultStatusHandler(
              status -> status.value() == 503,
              (request, reply) -> {
                throw new Down();
              })
          .build();
  private Remote remote;

  private void retrieve(Order order, String key) {
    rest.post()
        .uri("/sales")
        .header("Idempotency-Key", key)
        .body(order)
        .retrieve()
        .toBodilessEntity();
  }

  private String exchange(Order order, String key) {
    return rest.post()
        .uri("/sales")
        .header("Idempotency-Key", key)
        .body(order)
        .exchange(
            (request, reply) -> {
              if (reply.getStatusCode().value() == 429) {
                throw new Slowed();
              }
              if (reply.getStatusCode().is5xxServerError()) {
                throw new Broken();
              }
              return reply.bodyTo(String.class);
            });
  }

  @Retryable(retryFor = Slowed.class)
  void exchangeThrottled(Order order) {
    exchange(order, Ids.next());
  }

  @Retryable(retryFor = Broken.class)
  void exchangeFailed(Order order) {
    exchange(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retryable(retryFor = Busy.class)
  void defaultHandlerThrottled(Order order) {
    retrieve(order, Ids.next());
  }

  @Retryable(retryFor = Down.class)
  void defaultHandlerFailed(Order order) {
    retrieve(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retryable(retryFor = Limited.class)
  void mapperThrottled(Order order) {
    remote.sell(Ids.next(), order);
  }

  @Retryable(retryFor = Other.class)
  void mapperFailed(Order order) {
    remote.sell(Ids.next(), order); // expect: UnstableKeyInRetry
  }
}
