package dev.idemlint.samples.forks;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.UUID;
import java.util.concurrent.StructuredTaskScope;
import java.util.concurrent.StructuredTaskScope.Joiner;

/** Races two attempts under two keys. Cancelling the loser does not undo its charge. */
public class FaultyHedgedCheckout {
  private final StripeClient stripe;

  public FaultyHedgedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Charge pay(Order order) throws InterruptedException {
    try (var scope = StructuredTaskScope.open(Joiner.<Charge>anySuccessfulResultOrThrow())) {
      scope.fork(() -> send(order, UUID.randomUUID().toString()));
      scope.fork(() -> send(order, UUID.randomUUID().toString()));
      return scope.join();
    }
  }

  private Charge send(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
