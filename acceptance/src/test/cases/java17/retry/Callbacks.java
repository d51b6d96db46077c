package retry;

import com.github.rholder.retry.Retryer;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.decorators.Decorators;
import io.github.resilience4j.retry.Retry;
import io.smallrye.faulttolerance.api.Guard;
import java.time.Duration;
import java.util.function.Supplier;
import org.springframework.retry.support.RetryTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A retry library repeats its callback, and evaluates all else once. */
class Callbacks {
  private RetryTemplate template;
  private Retry retry;
  private CircuitBreaker breaker;
  private final RetryPolicy<Object> policy = RetryPolicy.ofDefaults();

  void springRetry(Order order) {
    template.execute(context -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void springRetryWithACapturedKey(Order order) {
    String key = Ids.next();
    template.execute(context -> Till.charge(order, key));
  }

  void attemptNumber(Order order) {
    template.execute(
        context -> {
          String key = order.id() + context.getRetryCount(); // expect: UnstableKeyInRetry
          return Till.charge(order, key);
        });
  }

  void spring(Order order, org.springframework.core.retry.RetryTemplate retries) throws Exception {
    retries.execute(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void resilience4j(Order order) {
    retry.executeSupplier(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void resilience4jBreaker(Order order) {
    breaker.executeSupplier(() -> Till.charge(order, Ids.next()));
  }

  void decorated(Order order) {
    Supplier<Charge> charge = () -> Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    Retry.decorateSupplier(retry, charge).get();
  }

  void decoratedChain(Order order) {
    Supplier<Charge> charge = () -> Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    Decorators.ofSupplier(charge).withCircuitBreaker(breaker).withRetry(retry).get();
  }

  void decoratedChainWithoutARetry(Order order) {
    Decorators.ofSupplier(() -> Till.charge(order, Ids.next())).withCircuitBreaker(breaker).get();
  }

  void failsafe(Order order) {
    Failsafe.with(policy).run(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void failsafeWithOptionsMadeOnce(Order order) {
    RequestOptions options = Till.keyed(Ids.next());
    Failsafe.with(policy).run(() -> Till.send(order, options));
  }

  void failsafeSwitchedOff(Order order) {
    Failsafe.with(RetryPolicy.builder().withMaxRetries(0).build())
        .run(() -> Till.charge(order, Ids.next()));
  }

  void failsafeWithoutARetry(Order order) {
    Failsafe.with(dev.failsafe.Timeout.of(Duration.ofSeconds(5)))
        .run(() -> Till.charge(order, Ids.next()));
  }

  void guavaRetrying(Order order, Retryer<Charge> retryer) throws Exception {
    retryer.call(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void smallRye(Order order) throws Exception {
    Guard guard = Guard.create().withRetry().done().build();
    guard.call(() -> Till.charge(order, Ids.next()), Charge.class); // expect: UnstableKeyInRetry
  }

  void smallRyeWithoutARetry(Order order) throws Exception {
    Guard.create()
        .withBulkhead()
        .done()
        .build()
        .call(() -> Till.charge(order, Ids.next()), Charge.class);
  }

  void keyMadeInsideAndSentOutside(Order order) {
    RequestOptions options = template.execute(context -> Till.keyed(Ids.next()));
    Till.send(order, options);
  }
}
