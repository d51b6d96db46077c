package shop;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import org.eclipse.microprofile.faulttolerance.Retry;

public class Checkout {
  @Retry
  public Charge pay(ChargeCreateParams params, String key) throws StripeException {
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(Keys.next()).build();
    return Charge.create(params, options);
  }
}
