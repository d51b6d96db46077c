package dev.idemlint.samples.spring.changing;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import dev.idemlint.samples.shop.Order;
import java.time.Instant;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;

/** Sends the same key and the same parameters on each attempt. */
@Service
public class FixedCheckout {
  private final StripeClient stripe;

  public FixedCheckout(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  public Charge pay(Order order, String key, Instant placedAt) throws StripeException {
    ChargeCreateParams params =
        ChargeCreateParams.builder()
            .setCustomer(order.customer())
            .setAmount(order.cents())
            .setCurrency("usd")
            .putMetadata("time", placedAt.toString())
            .build();
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(params, options);
  }
}
