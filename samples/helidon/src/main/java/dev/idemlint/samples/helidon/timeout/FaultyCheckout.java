package dev.idemlint.samples.helidon.timeout;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;

/** Starts a second request while the one that timed out is still being processed. */
@ApplicationScoped
public class FaultyCheckout {
  private final StripeClient stripe;

  @Inject
  public FaultyCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retry(maxRetries = 2)
  @Timeout(2000)
  public Charge pay(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
