package dev.idemlint.samples.spring.unguarded;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.param.ChargeCreateParams;
import dev.idemlint.samples.shop.Order;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Charges a saved customer for each request that arrives. */
@RestController
public class FaultyController {
  private final StripeClient stripe;

  public FaultyController(StripeClient stripe) {
    this.stripe = stripe;
  }

  @PostMapping("/payments")
  public String pay(@RequestBody Order order) throws StripeException {
    ChargeCreateParams params =
        ChargeCreateParams.builder()
            .setDescription(order.id())
            .setCustomer(order.customer())
            .setAmount(order.cents())
            .setCurrency("usd")
            .build();
    return stripe.v1().charges().create(params).getId();
  }
}
