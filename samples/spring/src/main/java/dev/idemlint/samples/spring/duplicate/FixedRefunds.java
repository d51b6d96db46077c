package dev.idemlint.samples.spring.duplicate;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Refund;
import com.stripe.net.RequestOptions;
import com.stripe.param.RefundCreateParams;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;

/** Keys the refund by its charge, which has only one full refund. */
@Service
public class FixedRefunds {
  private final StripeClient stripe;

  public FixedRefunds(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  public Refund refund(String chargeId) throws StripeException {
    RefundCreateParams params = RefundCreateParams.builder().setCharge(chargeId).build();
    String key = "refund-" + chargeId;
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.v1().refunds().create(params, options);
  }
}
