package dev.idemlint.samples.spring.missing;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import dev.idemlint.samples.shop.Order;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;

/** Gives no key, so the Stripe SDK makes a random one for each attempt. */
@Service
public class FaultyCheckout {
  private final StripeClient stripe;

  public FaultyCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  public Charge pay(Order order) throws StripeException {
    return stripe.v1().charges().create(order.toCharge());
  }
}
