package dev.idemlint.samples.spring.resend;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import org.springframework.stereotype.Service;

/** Tries once more after a lost response, under the same key. */
@Service
public class FixedCheckout {
  private final StripeClient stripe;

  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  public Charge pay(Order order, String key) throws StripeException {
    try {
      return send(order, key);
    } catch (ApiConnectionException e) {
      return send(order, key);
    }
  }

  private Charge send(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
