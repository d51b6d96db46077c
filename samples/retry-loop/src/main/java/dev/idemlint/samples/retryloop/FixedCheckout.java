package dev.idemlint.samples.retryloop;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.UUID;

/** Charges once: the key is made before the loop, so Stripe recognises the second attempt. */
public class FixedCheckout {
  private final StripeClient stripe;

  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Charge pay(Order order) throws StripeException {
    String key = UUID.randomUUID().toString();
    for (int attempt = 1; ; attempt++) {
      RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
      try {
        return stripe.v1().charges().create(order.toCharge(), options);
      } catch (ApiConnectionException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }
}
