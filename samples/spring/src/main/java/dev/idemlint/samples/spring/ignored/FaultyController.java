package dev.idemlint.samples.spring.ignored;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import dev.idemlint.samples.shop.Order;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Takes the caller's key, and only logs it. */
@RestController
public class FaultyController {
  private final StripeClient stripe;

  public FaultyController(StripeClient stripe) {
    this.stripe = stripe;
  }

  @PostMapping("/payments")
  public String pay(@RequestHeader("Idempotency-Key") String key, @RequestBody Order order)
      throws StripeException {
    System.out.println("payment request " + key);
    return stripe.v1().charges().create(order.toCharge()).getId();
  }
}
