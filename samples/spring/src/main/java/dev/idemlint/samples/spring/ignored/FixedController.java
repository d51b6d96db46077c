package dev.idemlint.samples.spring.ignored;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.net.RequestOptions;
import dev.idemlint.samples.shop.Order;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Hands the caller's key on, with the customer, so that two callers' keys cannot collide. */
@RestController
public class FixedController {
  private final StripeClient stripe;

  public FixedController(StripeClient stripe) {
    this.stripe = stripe;
  }

  @PostMapping("/payments")
  public String pay(@RequestHeader("Idempotency-Key") String key, @RequestBody Order order)
      throws StripeException {
    RequestOptions options =
        RequestOptions.builder().setIdempotencyKey(order.customer() + "-" + key).build();
    return stripe.v1().charges().create(order.toCharge(), options).getId();
  }
}
