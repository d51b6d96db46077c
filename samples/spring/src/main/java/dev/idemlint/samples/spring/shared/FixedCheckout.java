package dev.idemlint.samples.spring.shared;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;

/** One key for each order: the same for its attempts, different from every other order's. */
@Service
public class FixedCheckout {
  private final StripeClient stripe;

  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  public Charge pay(Order order) throws StripeException {
    String key = "pay-" + order.id();
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
