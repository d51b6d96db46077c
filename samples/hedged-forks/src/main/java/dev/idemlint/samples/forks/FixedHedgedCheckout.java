package dev.idemlint.samples.forks;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.UUID;
import java.util.concurrent.StructuredTaskScope;
import java.util.concurrent.StructuredTaskScope.Joiner;

/** Races two attempts under one key, so Stripe carries out only one of them. */
public class FixedHedgedCheckout {
  private final StripeClient stripe;

  public FixedHedgedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Charge pay(Order order) throws InterruptedException {
    String key = UUID.randomUUID().toString();
    try (var scope = StructuredTaskScope.open(Joiner.<Charge>anySuccessfulResultOrThrow())) {
      scope.fork(() -> send(order, key));
      scope.fork(() -> send(order, key));
      return scope.join();
    }
  }

  private Charge send(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
