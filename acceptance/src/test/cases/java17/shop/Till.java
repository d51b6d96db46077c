package shop;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;

/** Sends a charge with whatever key it is given. It is never at fault itself. */
public final class Till {
  private Till() {}

  public static RequestOptions keyed(String key) {
    return RequestOptions.builder().setIdempotencyKey(key).build();
  }

  public static Charge charge(Order order, String key) {
    return send(order, keyed(key));
  }

  public static Charge withoutKey(Order order) {
    return send(order, RequestOptions.getDefault());
  }

  public static Charge send(Order order, RequestOptions options) {
    try {
      return Charge.create(order.params(), options);
    } catch (StripeException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Has no key, and no job or retry leads to it. */
  public static Charge onRequest(Order order) {
    try {
      return Charge.create(order.params(), RequestOptions.getDefault());
    } catch (StripeException e) {
      throw new IllegalStateException(e);
    }
  }
}
