package dev.idemlint.samples.helidon.timeout;

import com.stripe.StripeClient;
import com.stripe.exception.ApiException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.faulttolerance.Timeout;

/** Safe only while {@code retryOn} stays narrow. Without it, this is {@link FaultyCheckout}. */
@ApplicationScoped
public class FragileCheckout {
  private final StripeClient stripe;

  @Inject
  public FragileCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retry(maxRetries = 2, retryOn = ApiException.class)
  @Timeout(2000)
  public Charge pay(Order order, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
