package dev.idemlint.samples.batch;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.List;

/** Can be run again: each order has the same key in every run. */
public class FixedCollection {
  private final StripeClient stripe;

  public FixedCollection(StripeClient stripe) {
    this.stripe = stripe;
  }

  public void collect(List<Order> orders) throws StripeException {
    for (Order order : orders) {
      String key = "collect-" + order.id();
      RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
      stripe.v1().charges().create(order.toCharge(), options);
    }
  }
}
