package shop.gateway;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import shop.checkout.Gateway;

public class StripeGateway implements Gateway {
  @Override
  public void charge(long cents, String key) {
    try {
      Charge.create(
          ChargeCreateParams.builder().setAmount(cents).setCurrency("eur").build(),
          RequestOptions.builder().setIdempotencyKey(key).build());
    } catch (StripeException e) {
      throw new IllegalStateException(e);
    }
  }
}
