package dev.idemlint.samples.spring.listener;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import org.springframework.jms.annotation.JmsListener;
import org.springframework.stereotype.Service;

/** Derives the key from the message, which is the same in every delivery. */
@Service
public class FixedOrderListener {
  private final StripeClient stripe;

  public FixedOrderListener(StripeClient stripe) {
    this.stripe = stripe;
  }

  @JmsListener(destination = "orders")
  public void onOrder(Order order) throws StripeException {
    String key = "pay-" + order.id();
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    stripe.v1().charges().create(order.toCharge(), options);
  }
}
