package dev.idemlint.samples.spring.shared;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.UUID;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;

/** The key was moved out of the retry, but into a singleton: all orders now share it. */
@Service
public class FaultyCheckout {
  private final StripeClient stripe;

  public FaultyCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  private final String key = UUID.randomUUID().toString();

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  public Charge pay(Order order) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
