package dev.idemlint.samples.batch;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.List;
import java.util.UUID;

/** Running it again after it stopped half way charges the first orders twice. */
public class FaultyCollection {
  private final StripeClient stripe;

  public FaultyCollection(StripeClient stripe) {
    this.stripe = stripe;
  }

  public void collect(List<Order> orders) throws StripeException {
    for (Order order : orders) {
      String key = UUID.randomUUID().toString();
      RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
      stripe.v1().charges().create(order.toCharge(), options);
    }
  }
}
