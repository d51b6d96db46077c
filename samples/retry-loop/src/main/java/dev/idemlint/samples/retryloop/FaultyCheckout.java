package dev.idemlint.samples.retryloop;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.UUID;

/** Charges twice when a response is lost: each attempt carries its own key. */
public class FaultyCheckout {
  private final StripeClient stripe;

  public FaultyCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Charge pay(Order order) throws StripeException {
    for (int attempt = 1; ; attempt++) {
      String key = UUID.randomUUID().toString();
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
