package endpoints;

import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import shop.Order;
import shop.Till;

/** An aspect may use the caller's key, though the method does not. Whether it claims is unknown. */
@RestController
class KeysForAspects {
  @interface Once {}

  @Once
  @PostMapping("/once")
  void behindAnAspect(Order order, @RequestHeader("Idempotency-Key") String key) {
    Till.onRequest(order); // expect: UnguardedPayment
  }

  @PostMapping("/plain")
  void alone(
      Order order, @RequestHeader("Idempotency-Key") String key) { // expect: IgnoredIdempotencyKey
    Till.withoutKey(order);
  }
}
