package http;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.client.HttpClient;
import io.micronaut.http.client.annotation.Client;
import io.micronaut.retry.annotation.Retryable;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import shop.Order;

/** Micronaut makes a client for the URL that stands where it is injected. */
@Singleton
class InjectedBaseUrls {
  @Inject
  @Client("https://api.stripe.com")
  HttpClient inField;

  private final HttpClient inConstructor;

  InjectedBaseUrls(@Client("https://api.stripe.com") HttpClient client) {
    inConstructor = client;
  }

  @Retryable
  void withoutKey(Order order) {
    HttpRequest<?> request = HttpRequest.POST("/v1/charges", order.fields());
    inField.toBlocking().exchange(request); // expect: MissingIdempotencyKey
  }

  @Retryable
  void alsoWithoutKey(Order order) {
    HttpRequest<?> request = HttpRequest.POST("/v1/charges", order.fields());
    inConstructor.toBlocking().exchange(request); // expect: MissingIdempotencyKey
  }

  @Retryable
  void withKey(Order order) {
    HttpRequest<?> request =
        HttpRequest.POST("/v1/charges", order.fields()).header("Idempotency-Key", order.id());
    inField.toBlocking().exchange(request);
  }
}
