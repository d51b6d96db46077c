package dev.idemlint.samples.spring.unguarded;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import dev.idemlint.samples.shop.Order;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Charges once for each order, however many requests arrive. */
@RestController
public class FixedController {
  private final StripeClient stripe;

  public FixedController(StripeClient stripe) {
    this.stripe = stripe;
  }

  @PostMapping("/payments")
  public String pay(@RequestBody Order order) throws StripeException {
    String key = "pay-" + order.id();
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    ChargeCreateParams params =
        ChargeCreateParams.builder()
            .setDescription(order.id())
            .setCustomer(order.customer())
            .setAmount(order.cents())
            .setCurrency("usd")
            .build();
    return stripe.v1().charges().create(params, options).getId();
  }
}
