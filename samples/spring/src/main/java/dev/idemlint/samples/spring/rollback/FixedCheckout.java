package dev.idemlint.samples.spring.rollback;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Commits its key before it sends the payment. */
@Service
public class FixedCheckout {
  private final StripeClient stripe;
  private final PaymentKeys keys;

  public FixedCheckout(StripeClient stripe, PaymentKeys keys) {
    this.stripe = stripe;
    this.keys = keys;
  }

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  @Transactional(rollbackFor = StripeException.class)
  public Charge pay(Order order) throws StripeException {
    String key = keys.committedKeyOf(order);
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().charges().create(order.toCharge(), options);
  }
}
