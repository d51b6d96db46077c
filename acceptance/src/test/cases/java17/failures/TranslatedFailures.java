package failures;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.net.ConnectException;
import org.springframework.http.HttpStatusCode;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.client.HttpClientErrorException;
import org.springframework.web.client.RestClient;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientResponseException;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Order;
import shop.Till;

/** An exception, a flag or a constant of the program's own keeps the outcome that it stands for. */
class TranslatedFailures {
  static class Again extends RuntimeException {}

  static class Flagged extends RuntimeException {
    private final boolean retryable;

    Flagged(boolean retryable) {
      this.retryable = retryable;
    }

    boolean isRetryable() {
      return retryable;
    }
  }

  enum Kind {
    DECLINED,
    OTHER
  }

  private RestClient rest;
  private WebClient web;

  private static Charge pay(Order order, String key) throws StripeException {
    return Charge.create(order.params(), Till.keyed(key));
  }

  private RestClient.ResponseSpec post(Order order, String key) {
    return rest.post().uri("/sales").header("Idempotency-Key", key).body(order).retrieve();
  }

  private WebClient.ResponseSpec submit(Order order, String key) {
    return web.post().uri("/sales").header("Idempotency-Key", key).bodyValue(order).retrieve();
  }

  private static RuntimeException translate(StripeException e) {
    return e instanceof CardException ? new Again() : new IllegalStateException(e);
  }

  private static RuntimeException translateWidely(StripeException e) {
    boolean again = e instanceof CardException || e instanceof ApiConnectionException;
    return again ? new Again() : new IllegalStateException(e);
  }

  private static void rethrow(StripeException e) throws StripeException {
    if (e instanceof CardException) {
      throw new Again();
    }
    throw e;
  }

  private static void passDeclines(StripeException e) throws StripeException {
    if (!(e instanceof CardException)) {
      throw e;
    }
  }

  private static Kind kindOf(StripeException e) {
    return e instanceof CardException ? Kind.DECLINED : Kind.OTHER;
  }

  @Retryable(retryFor = Again.class)
  void chosen(Order order) throws StripeException {
    try {
      pay(order, Ids.next());
    } catch (StripeException e) {
      throw e instanceof CardException ? new Again() : new IllegalStateException(e);
    }
  }

  @Retryable(retryFor = Again.class)
  void chosenTheOtherWay(Order order) throws StripeException {
    try {
      pay(order, Ids.next()); // expect: UnstableKeyInRetry
    } catch (StripeException e) {
      throw e instanceof CardException ? new IllegalStateException(e) : new Again();
    }
  }

  @Retryable(retryFor = Again.class)
  void byAHelper(Order order) throws StripeException {
    try {
      pay(order, Ids.next());
    } catch (StripeException e) {
      throw translate(e);
    }
  }

  @Retryable(retryFor = Again.class)
  void byAWiderHelper(Order order) throws StripeException {
    try {
      pay(order, Ids.next()); // expect: UnstableKeyInRetry
    } catch (StripeException e) {
      throw translateWidely(e);
    }
  }

  @Retryable(retryFor = Again.class)
  void thrownByAHelper(Order order) throws StripeException {
    try {
      pay(order, Ids.next());
    } catch (StripeException e) {
      rethrow(e);
    }
  }

  void passedByAHelper(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next());
        return;
      } catch (StripeException e) {
        passDeclines(e);
      }
    }
  }

  void classified(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next());
        return;
      } catch (StripeException e) {
        if (kindOf(e) != Kind.DECLINED) {
          throw e;
        }
      }
    }
  }

  void classifiedAsOther(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        pay(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (StripeException e) {
        if (kindOf(e) != Kind.OTHER) {
          throw e;
        }
      }
    }
  }

  private static void flagDeclines(Order order, String key) {
    try {
      pay(order, key);
    } catch (CardException e) {
      throw new Flagged(true);
    } catch (StripeException e) {
      throw new Flagged(false);
    }
  }

  private static void flagBrokenConnections(Order order, String key) {
    try {
      pay(order, key);
    } catch (CardException e) {
      throw new Flagged(true);
    } catch (StripeException e) {
      throw new Flagged(e instanceof ApiConnectionException);
    }
  }

  void flagged(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        flagDeclines(order, Ids.next());
        return;
      } catch (Flagged e) {
        if (!e.isRetryable()) {
          throw e;
        }
      }
    }
  }

  void flaggedWidely(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        flagBrokenConnections(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (Flagged e) {
        if (!e.isRetryable()) {
          throw e;
        }
      }
    }
  }

  void flagIgnored(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        flagDeclines(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (Flagged e) {
        System.out.println(e);
      }
    }
  }

  void flagInAPredicate(Order order) {
    var policy = RetryPolicy.builder().handleIf(e -> e instanceof Flagged f && f.isRetryable());
    Failsafe.with(policy.build()).run(() -> flagDeclines(order, Ids.next()));
  }

  void wideFlagInAPredicate(Order order) {
    var policy = RetryPolicy.builder().handleIf(e -> e instanceof Flagged f && f.isRetryable());
    Failsafe.with(policy.build())
        .run(() -> flagBrokenConnections(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retryable(retryFor = Again.class)
  void onThrottling(Order order) {
    post(order, Ids.next())
        .onStatus(
            status -> status.value() == 429,
            (request, reply) -> {
              throw new Again();
            })
        .toBodilessEntity();
  }

  Mono<String> onThrottlingReactive(Order order) {
    return Mono.defer(
            () ->
                submit(order, Ids.next())
                    .onStatus(status -> status.value() == 429, reply -> Mono.error(new Again()))
                    .bodyToMono(String.class))
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> e instanceof Again));
  }

  @Retryable(retryFor = Again.class)
  void onServerError(Order order) {
    post(order, Ids.next()) // expect: UnstableKeyInRetry
        .onStatus(
            HttpStatusCode::is5xxServerError,
            (request, reply) -> {
              throw new Again();
            })
        .toBodilessEntity();
  }

  Mono<String> onServerErrorReactive(Order order) {
    return Mono.defer(
            () ->
                submit(order, Ids.next()) // expect: UnstableKeyInRetry
                    .onStatus(HttpStatusCode::is5xxServerError, reply -> Mono.error(new Again()))
                    .bodyToMono(String.class))
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> e instanceof Again));
  }

  Mono<String> mapped(Order order) {
    return Mono.defer(() -> submit(order, Ids.next()).bodyToMono(String.class))
        .onErrorMap(WebClientResponseException.TooManyRequests.class, e -> new Again())
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> e instanceof Again));
  }

  Mono<String> allMapped(Order order) {
    return Mono.defer(
            () -> submit(order, Ids.next()).bodyToMono(String.class)) // expect: UnstableKeyInRetry
        .onErrorMap(e -> new Again())
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> e instanceof Again));
  }

  Mono<String> resumed(Order order) {
    return Mono.defer(() -> submit(order, Ids.next()).bodyToMono(String.class))
        .onErrorResume(
            e ->
                e instanceof WebClientResponseException.TooManyRequests
                    ? Mono.error(new Again())
                    : Mono.error(e))
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> e instanceof Again));
  }

  Mono<String> mappedByAPredicate(Order order) {
    return Mono.defer(
            () -> submit(order, Ids.next()).bodyToMono(String.class)) // expect: UnstableKeyInRetry
        .onErrorMap(e -> !(e instanceof ConnectException), e -> new Again())
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> e instanceof Again));
  }

  Mono<String> serverErrorsKeptApart(Order order) {
    return Mono.defer(
            () ->
                submit(order, Ids.next())
                    .onStatus(status -> status.value() == 429, reply -> Mono.error(new Again()))
                    .onStatus(
                        HttpStatusCode::is5xxServerError,
                        reply ->
                            reply
                                .bodyToMono(String.class)
                                .map(body -> new IllegalStateException(body)))
                    .bodyToMono(String.class))
        .retryWhen(reactor.util.retry.Retry.max(3).filter(Again.class::isInstance));
  }

  Mono<String> serverErrorsAlike(Order order) {
    return Mono.defer(
            () ->
                submit(order, Ids.next()) // expect: UnstableKeyInRetry
                    .onStatus(status -> status.value() == 429, reply -> Mono.error(new Again()))
                    .onStatus(
                        HttpStatusCode::is5xxServerError,
                        reply -> reply.bodyToMono(String.class).map(body -> new Again()))
                    .bodyToMono(String.class))
        .retryWhen(reactor.util.retry.Retry.max(3).filter(Again.class::isInstance));
  }

  @Retryable(retryFor = {HttpClientErrorException.TooManyRequests.class, Again.class})
  void thrownOutOfSight(Order order) {
    post(order, Ids.next()).toBodilessEntity(); // expect: UnstableKeyInRetry
  }
}
