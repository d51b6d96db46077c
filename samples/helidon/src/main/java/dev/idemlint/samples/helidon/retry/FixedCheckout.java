package dev.idemlint.samples.helidon.retry;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.faulttolerance.Retry;

/** The caller makes the key once, and the interceptor passes it to every attempt. */
@ApplicationScoped
public class FixedCheckout {
  private final StripeClient stripe;

  @Inject
  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retry(retryOn = ApiConnectionException.class)
  public Charge pay(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
