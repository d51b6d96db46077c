package dev.idemlint.samples.spring.duplicate;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Refund;
import com.stripe.param.RefundCreateParams;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.stereotype.Service;

/** Retries a full refund with no key. */
@Service
public class FaultyRefunds {
  private final StripeClient stripe;

  public FaultyRefunds(StripeClient stripe) {
    this.stripe = stripe;
  }

  @Retryable(includes = ApiConnectionException.class, delay = 100)
  public Refund refund(String chargeId) throws StripeException {
    RefundCreateParams params = RefundCreateParams.builder().setCharge(chargeId).build();
    return stripe.v1().refunds().create(params);
  }
}
