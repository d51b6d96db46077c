package failures;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.github.resilience4j.reactor.retry.RetryOperator;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import io.reactivex.rxjava3.core.Single;
import io.smallrye.mutiny.Uni;
import java.net.ConnectException;
import java.util.function.Predicate;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.http.ResponseEntity;
import org.springframework.web.client.HttpStatusCodeException;
import org.springframework.web.client.RestClient;
import org.springframework.web.reactive.function.client.WebClient;
import org.springframework.web.reactive.function.client.WebClientResponseException;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A library's predicate proves what the same test would prove in a loop. */
class RetryPredicates {
  static class Declines implements Predicate<Throwable> {
    @Override
    public boolean test(Throwable failure) {
      return failure instanceof CardException;
    }
  }

  static class StripeFailures implements Predicate<Throwable> {
    @Override
    public boolean test(Throwable failure) {
      return failure instanceof StripeException;
    }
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

  private static boolean isThrottled(Throwable failure) {
    return failure instanceof WebClientResponseException e && e.getStatusCode().value() == 429;
  }

  private static boolean isTransient(Throwable failure) {
    return failure instanceof WebClientResponseException e
        && (e.getStatusCode().value() == 429 || e.getStatusCode().is5xxServerError());
  }

  Mono<String> throttled(Order order) {
    return Mono.defer(() -> submit(order, Ids.next()).bodyToMono(String.class))
        .retryWhen(reactor.util.retry.Retry.max(3).filter(RetryPredicates::isThrottled));
  }

  Mono<String> throttledByAHelper(Order order) {
    return Mono.defer(() -> submit(order, Ids.next()).bodyToMono(String.class))
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> isThrottled(e)));
  }

  Mono<String> notThrottled(Order order) {
    return Mono.defer(
            () -> submit(order, Ids.next()).bodyToMono(String.class)) // expect: UnstableKeyInRetry
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> !isThrottled(e)));
  }

  Mono<String> throttledOrBroken(Order order) {
    return Mono.defer(
            () -> submit(order, Ids.next()).bodyToMono(String.class)) // expect: UnstableKeyInRetry
        .retryWhen(reactor.util.retry.Retry.max(3).filter(RetryPredicates::isTransient));
  }

  Mono<String> refused(Order order) {
    return Mono.defer(() -> submit(order, Ids.next()).bodyToMono(String.class))
        .retryWhen(
            reactor.util.retry.Retry.max(3).filter(e -> e.getCause() instanceof ConnectException));
  }

  Mono<String> hasACause(Order order) {
    return Mono.defer(
            () -> submit(order, Ids.next()).bodyToMono(String.class)) // expect: UnstableKeyInRetry
        .retryWhen(reactor.util.retry.Retry.max(3).filter(e -> e.getCause() != null));
  }

  void byCode(Order order) throws Exception {
    RetryConfig config =
        RetryConfig.custom()
            .retryOnException(e -> e instanceof StripeException s && s.getStatusCode() == 402)
            .build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(() -> pay(order, Ids.next()));
  }

  void byCodeOrList(Order order) throws Exception {
    RetryConfig config =
        RetryConfig.custom()
            .retryOnException(e -> e instanceof StripeException s && s.getStatusCode() == 402)
            .retryExceptions(ApiConnectionException.class)
            .build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(() -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void byClass(Order order) throws Exception {
    RetryConfig config = RetryConfig.custom().retryOnException(new Declines()).build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(() -> pay(order, Ids.next()));
  }

  void byWiderClass(Order order) throws Exception {
    RetryConfig config = RetryConfig.custom().retryOnException(new StripeFailures()).build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(() -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void negated(Order order) throws Exception {
    RetryConfig config = RetryConfig.custom().retryOnException(new Declines().negate()).build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(() -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void byResult(Order order) throws Exception {
    RetryConfig config =
        RetryConfig.<ResponseEntity<Void>>custom()
            .retryOnResult(reply -> reply.getStatusCode().value() == 429)
            .retryOnException(e -> false)
            .build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(() -> post(order, Ids.next()).toBodilessEntity());
  }

  void byResultOrAnyFailure(Order order) throws Exception {
    RetryConfig config =
        RetryConfig.<ResponseEntity<Void>>custom()
            .retryOnResult(reply -> reply.getStatusCode().value() == 429)
            .build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(
        () -> post(order, Ids.next()).toBodilessEntity()); // expect: UnstableKeyInRetry
  }

  void byUndecidedResult(Order order) throws Exception {
    RetryConfig config =
        RetryConfig.<ResponseEntity<Void>>custom()
            .retryOnResult(reply -> reply.getStatusCode().value() == 504)
            .retryOnException(e -> false)
            .build();
    Retry retry = Retry.of("sales", config);
    retry.executeCallable(
        () -> post(order, Ids.next()).toBodilessEntity()); // expect: UnstableKeyInRetry
  }

  void abortsOnAllElse(Order order) {
    var policy = RetryPolicy.builder().abortOn(e -> !(e instanceof CardException)).build();
    Failsafe.with(policy).get(() -> pay(order, Ids.next()));
  }

  void abortsOnDeclines(Order order) {
    var policy = RetryPolicy.builder().abortOn(e -> e instanceof CardException).build();
    Failsafe.with(policy).get(() -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  Uni<ResponseEntity<Void>> mutinyThrottled(Order order) {
    return Uni.createFrom()
        .item(() -> post(order, Ids.next()).toBodilessEntity())
        .onFailure(e -> e instanceof HttpStatusCodeException h && h.getStatusCode().value() == 429)
        .retry()
        .atMost(3);
  }

  Uni<ResponseEntity<Void>> mutinyUnavailable(Order order) {
    return Uni.createFrom()
        .item(() -> post(order, Ids.next()).toBodilessEntity()) // expect: UnstableKeyInRetry
        .onFailure(e -> e instanceof HttpStatusCodeException h && h.getStatusCode().value() == 503)
        .retry()
        .atMost(3);
  }

  Single<Charge> rxDeclined(Order order) {
    return Single.fromCallable(() -> pay(order, Ids.next()))
        .retry(3, e -> e instanceof CardException);
  }

  Single<Charge> rxAnyFailure(Order order) {
    return Single.fromCallable(() -> pay(order, Ids.next())) // expect: UnstableKeyInRetry
        .retry(3, e -> e instanceof StripeException);
  }

  Mono<String> operatorThrottled(Order order) {
    RetryConfig config = RetryConfig.custom().retryOnException(e -> isThrottled(e)).build();
    return Mono.defer(() -> submit(order, Ids.next()).bodyToMono(String.class))
        .transformDeferred(RetryOperator.of(Retry.of("sales", config)));
  }

  Mono<String> operatorTransient(Order order) {
    RetryConfig config = RetryConfig.custom().retryOnException(e -> isTransient(e)).build();
    return Mono.defer(
            () -> submit(order, Ids.next()).bodyToMono(String.class)) // expect: UnstableKeyInRetry
        .transformDeferred(RetryOperator.of(Retry.of("sales", config)));
  }

  void springDeclined(Order order) throws Exception {
    var policy = org.springframework.core.retry.RetryPolicy.builder();
    new RetryTemplate(policy.predicate(e -> e instanceof CardException).build())
        .execute(() -> pay(order, Ids.next()));
  }

  void springAnyFailure(Order order) throws Exception {
    var policy = org.springframework.core.retry.RetryPolicy.builder();
    new RetryTemplate(policy.predicate(e -> e instanceof StripeException).build())
        .execute(() -> pay(order, Ids.next())); // expect: UnstableKeyInRetry
  }
}
