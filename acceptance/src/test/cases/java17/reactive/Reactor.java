package reactive;

import com.stripe.model.Charge;
import io.github.resilience4j.reactor.retry.RetryOperator;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;
import reactor.util.retry.Retry;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Reactive code repeats what runs on subscription, not what runs on assembly. */
class Reactor {
  private WebClient client;

  private Mono<Charge> charge(Order order, String key) {
    return Mono.fromCallable(() -> Till.charge(order, key));
  }

  Mono<Charge> deferred(Order order) {
    return Mono.defer(() -> charge(order, Ids.next())).retry(2); // expect: UnstableKeyInRetry
  }

  Mono<Charge> assembled(Order order) {
    return charge(order, Ids.next()).retry(2);
  }

  Mono<Charge> retryInsideTheDefer(Order order) {
    return Mono.defer(() -> charge(order, Ids.next()).retry(2));
  }

  Mono<Charge> supplied(Order order) {
    Mono<String> key = Mono.fromSupplier(() -> Ids.next()); // expect: UnstableKeyInRetry
    return key.flatMap(made -> charge(order, made)).retryWhen(Retry.max(2));
  }

  Mono<Charge> just(Order order) {
    return Mono.just(Ids.next()).flatMap(key -> charge(order, key)).retry(2);
  }

  Mono<Charge> cached(Order order) {
    return Mono.fromSupplier(Ids::next).cache().flatMap(key -> charge(order, key)).retry(2);
  }

  Mono<Charge> upstreamOperator(Mono<Order> orders) {
    return orders.flatMap(order -> charge(order, Ids.next())).retry(); // expect: UnstableKeyInRetry
  }

  Mono<Charge> downstreamOperator(Mono<Order> orders) {
    return orders.retry(2).flatMap(order -> charge(order, Ids.next()));
  }

  Mono<Charge> switchedOff(Order order) {
    return Mono.defer(() -> charge(order, Ids.next())).retry(0);
  }

  Mono<Charge> resilience4j(Order order, io.github.resilience4j.retry.Retry retry) {
    Mono<Charge> once = Mono.defer(() -> charge(order, Ids.next())); // expect: UnstableKeyInRetry
    return once.transformDeferred(RetryOperator.of(retry));
  }

  Mono<Charge> contextMadeOnce(Order order) {
    return fromContext(order).retry(2).contextWrite(Context.of("key", Ids.next()));
  }

  Mono<Charge> contextWrittenBelowTheRetry(Order order) {
    return fromContext(order).retry(2).contextWrite(context -> context.put("key", Ids.next()));
  }

  Mono<Charge> contextWrittenAboveTheRetry(Order order) {
    return fromContext(order)
        .contextWrite(context -> context.put("key", Ids.next())) // expect: UnstableKeyInRetry
        .retry(2);
  }

  Mono<Charge> siblingInTheContext(Order order) {
    return fromContext(order)
        .contextWrite(context -> context.put("key", order.id()).put("trace", Ids.next()))
        .retry(2);
  }

  private Mono<Charge> fromContext(Order order) {
    return Mono.deferContextual(context -> charge(order, context.get("key")));
  }

  Mono<String> headerLambdaRunsOnAssembly(Order order) {
    return client
        .post()
        .uri("/pay")
        .headers(headers -> headers.set("Idempotency-Key", Ids.next()))
        .bodyValue(order)
        .retrieve()
        .bodyToMono(String.class)
        .retry(2);
  }

  Mono<String> deferredRequest(Order order) {
    return Mono.defer(() -> post(order, Ids.next())).retry(2); // expect: UnstableKeyInRetry
  }

  private Mono<String> post(Order order, String key) {
    return client
        .post()
        .uri("/pay")
        .header("Idempotency-Key", key)
        .bodyValue(order)
        .retrieve()
        .bodyToMono(String.class);
  }

  Flux<Charge> forEachItem(Flux<Order> orders) {
    return orders.flatMap(order -> charge(order, Ids.next())); // expect: UnstableKeyInBatch
  }

  Mono<Charge> onceAllAreReduced(Flux<Order> orders) {
    return orders.reduce((first, next) -> next).flatMap(last -> charge(last, Ids.next()));
  }

  Mono<Charge> onceAllAreCollected(Flux<Order> orders) {
    return orders.collectList().flatMap(all -> charge(all.get(0), Ids.next()));
  }

  Flux<Charge> collectedAndSpreadAgain(Flux<Order> orders) {
    return orders
        .collectList()
        .flatMapMany(all -> Flux.fromIterable(all))
        .flatMap(order -> charge(order, Ids.next())); // expect: UnstableKeyInBatch
  }
}
