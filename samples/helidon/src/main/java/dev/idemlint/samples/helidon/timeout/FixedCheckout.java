package dev.idemlint.samples.helidon.timeout;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;

/**
 * Hands a timeout to the caller, who must treat the payment as undecided. Helidon interrupts the
 * thread before it notes the timeout, so the SDK's own exception sometimes comes out instead.
 */
@ApplicationScoped
public class FixedCheckout {
  private final StripeClient stripe;

  @Inject
  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retry(
      maxRetries = 2,
      abortOn = {TimeoutException.class, ApiConnectionException.class})
  @Timeout(2000)
  public Charge pay(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
