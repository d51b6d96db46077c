package failures;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.InvalidRequestException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.github.resilience4j.retry.RetryConfig;
import org.springframework.retry.support.RetryTemplate;
import reactor.core.publisher.Mono;
import shop.Order;

/** A retry repeats on all that any of its lists or predicates accepts. */
class Policies {
  private static final RetryPolicy<Object> ON_DECLINE =
      RetryPolicy.builder().handle(CardException.class).build();
  private static final RetryPolicy<Object> ON_EITHER =
      RetryPolicy.builder().handle(CardException.class).handleIf(Policies::isLost).build();
  private static final RetryPolicy<Object> ON_REFUSALS =
      RetryPolicy.builder().handle(CardException.class).handleIf(Policies::isInvalid).build();

  private StripeClient stripe;

  private static boolean isLost(Throwable failure) {
    return failure instanceof ApiConnectionException;
  }

  private static boolean isInvalid(Throwable failure) {
    return failure instanceof InvalidRequestException;
  }

  private Charge pay(Order order) throws StripeException {
    return stripe.v1().charges().create(order.params());
  }

  void list(Order order) {
    Failsafe.with(ON_DECLINE).get(() -> pay(order));
  }

  void predicateAcceptsMore(Order order) {
    Failsafe.with(ON_EITHER).get(() -> pay(order)); // expect: MissingIdempotencyKey
  }

  void predicateAcceptsAnotherRefusal(Order order) {
    Failsafe.with(ON_REFUSALS).get(() -> pay(order));
  }

  void twoPolicies(Order order) {
    var onAnything = RetryPolicy.builder().build();
    Failsafe.with(ON_DECLINE, onAnything).get(() -> pay(order)); // expect: MissingIdempotencyKey
  }

  void resilience4j(Order order) throws Exception {
    var config = RetryConfig.custom().retryOnException(Policies::isInvalid).build();
    io.github.resilience4j.retry.Retry.of("pay", config).executeCallable(() -> pay(order));
  }

  void resilience4jOnALostAnswer(Order order) throws Exception {
    var config = RetryConfig.custom().retryOnException(Policies::isLost).build();
    var retry = io.github.resilience4j.retry.Retry.of("pay", config);
    retry.executeCallable(() -> pay(order)); // expect: MissingIdempotencyKey
  }

  void springTemplate(Order order) throws StripeException {
    RetryTemplate.builder().retryOn(CardException.class).build().execute(context -> pay(order));
  }

  Mono<Charge> reactorFilter(Order order) {
    return Mono.fromCallable(() -> pay(order))
        .retryWhen(reactor.util.retry.Retry.max(2).filter(Policies::isInvalid));
  }

  Mono<Charge> reactorFilterOnALostAnswer(Order order) {
    var charge = Mono.fromCallable(() -> pay(order)); // expect: MissingIdempotencyKey
    return charge.retryWhen(reactor.util.retry.Retry.max(2).filter(Policies::isLost));
  }
}
