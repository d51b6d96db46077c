package dev.idemlint.samples.helidon.retry;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;

/** The interceptor calls {@code pay} again, and each call makes a new key. */
@ApplicationScoped
public class FaultyCheckout {
  private final StripeClient stripe;

  @Inject
  public FaultyCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retry(retryOn = ApiConnectionException.class)
  public Charge pay(Order order) throws StripeException {
    String key = UUID.randomUUID().toString();
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
