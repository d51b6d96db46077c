package shop;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;

class Checkout {
  Charge pay(String orderId, ChargeCreateParams params) throws StripeException {
    for (int attempt = 1; ; attempt++) {
      String key = Keys.forOrder(orderId);
      try {
        return Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
      } catch (ApiConnectionException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }
}
