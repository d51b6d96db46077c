package dev.idemlint.samples.spring.missing;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;

/** Sends the caller's key with every attempt. */
@Service
public class FixedCheckout {
  private final StripeClient stripe;

  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  public Charge pay(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
