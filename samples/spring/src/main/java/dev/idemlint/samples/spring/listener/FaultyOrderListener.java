package dev.idemlint.samples.spring.listener;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import java.util.UUID;
import org.springframework.jms.annotation.JmsListener;
import org.springframework.stereotype.Service;

/** Charges again each time the broker delivers the message again. */
@Service
public class FaultyOrderListener {
  private final StripeClient stripe;

  public FaultyOrderListener(StripeClient stripe) {
    this.stripe = stripe;
  }

  @JmsListener(destination = "orders")
  public void onOrder(Order order) throws StripeException {
    String key = UUID.randomUUID().toString();
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    stripe.v1().charges().create(order.toCharge(), options);
  }
}
