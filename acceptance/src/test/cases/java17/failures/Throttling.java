package failures;

import com.stripe.StripeClient;
import com.stripe.exception.RateLimitException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import feign.FeignException;
import java.io.IOException;
import java.net.ConnectException;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.HttpServerErrorException;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A 429 proves that nothing was paid, unless it can answer another request than the payment. */
class Throttling {
  @FeignClient("acquirer")
  interface Acquirer {
    @PostMapping("/sales")
    void sell(@RequestHeader("Idempotency-Key") String key, @RequestBody Order order);
  }

  private StripeClient stripe = new StripeClient("sk_test");
  private Acquirer acquirer;
  private RestClient rest;

  private void post(Order order, String key) {
    var request = rest.post().uri("/sales").header("Idempotency-Key", key);
    request.body(order).retrieve().toBodilessEntity();
  }

  @Retryable(retryFor = HttpClientErrorException.TooManyRequests.class)
  void spring(Order order) {
    post(order, Ids.next());
  }

  @Retryable(retryFor = HttpServerErrorException.class)
  void serverError(Order order) {
    post(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry(retryOn = {FeignException.TooManyRequests.class, ConnectException.class})
  void feign(Order order) {
    acquirer.sell(Ids.next(), order);
  }

  @Retry(retryOn = {FeignException.TooManyRequests.class, IOException.class})
  void anyBrokenConnection(Order order) {
    acquirer.sell(Ids.next(), order); // expect: UnstableKeyInRetry
  }

  void statusInALoop(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        acquirer.sell(Ids.next(), order);
        return;
      } catch (FeignException e) {
        if (e.status() != 429) {
          throw e;
        }
      }
    }
  }

  void statusOrWorseInALoop(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        acquirer.sell(Ids.next(), order); // expect: UnstableKeyInRetryLoop
        return;
      } catch (FeignException e) {
        if (e.status() != 429 && e.status() < 500) {
          throw e;
        }
      }
    }
  }

  @Retry(retryOn = RateLimitException.class)
  void clientThatNeverResends(Order order) throws StripeException {
    stripe.v1().charges().create(order.params(), Till.keyed(Ids.next()));
  }

  @Retry(retryOn = RateLimitException.class)
  void sdkThatResends(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(Ids.next())); // expect: FragileRetry
  }

  @Retry(retryOn = RateLimitException.class)
  void sdkThatResendsUnderOneKey(Order order) throws StripeException {
    Charge.create(order.params(), Till.keyed(order.id()));
  }

  private String emailOf(Order order) throws StripeException {
    return stripe.v1().customers().retrieve(order.customer()).getEmail();
  }

  @Retry(retryOn = RateLimitException.class)
  String readAfterwards(Order order) throws StripeException {
    stripe.v1().charges().create(order.params()); // expect: MissingIdempotencyKey
    return emailOf(order);
  }

  @Retry(retryOn = RateLimitException.class)
  String readBeforehand(Order order) throws StripeException {
    String email = emailOf(order);
    stripe.v1().charges().create(order.params());
    return email;
  }
}
