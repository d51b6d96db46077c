package reactive;

import com.stripe.model.Charge;
import io.micronaut.retry.annotation.Retryable;
import io.smallrye.mutiny.Uni;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.faulttolerance.Retry;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Order;
import shop.Till;

/** What an annotation repeats for a publisher differs by framework. */
class AnnotatedPublishers {
  private Mono<Charge> charge(Order order, String key) {
    return Mono.fromCallable(() -> Till.charge(order, key));
  }

  @Retryable
  Mono<Charge> madeAtTheTop(Order order) {
    String key = Ids.next(); // expect: FragileRetry
    return charge(order, key);
  }

  @Retryable
  Mono<Charge> madeOnSubscription(Order order) {
    return Mono.defer(() -> charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retryable
  Mono<Charge> sentEagerly(Order order) {
    return Mono.just(Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retryable
  Mono<Charge> given(Order order, String key) {
    return charge(order, key);
  }

  @io.github.resilience4j.retry.annotation.Retry(name = "stripe")
  Mono<Charge> resilience4j(Order order) {
    return charge(order, Ids.next()); // expect: FragileRetry
  }

  @Retry
  Uni<Charge> smallRyeCallsTheMethodAgain(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    return Uni.createFrom().item(() -> Till.charge(order, key));
  }

  @Retryable
  CompletionStage<Charge> aStageCallsTheMethodAgain(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    return CompletableFuture.supplyAsync(() -> Till.charge(order, key));
  }
}
