package advice;

import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import shop.Ids;
import shop.Order;
import shop.Till;

/** An endpoint that drops its caller's key, and what to do about it. */
class IgnoredIdempotencyKeyAdvice {
  @RestController
  public static class Fault {
    @PostMapping("/payments")
    public void pay(
        @RequestHeader("Idempotency-Key") String key, // expect: IgnoredIdempotencyKey
        @RequestBody Order order) {
      Till.charge(order, Ids.next());
    }
  }

  /** Help: "Send the caller's key to the provider, joined with the caller's identity" */
  @RestController
  public static class Followed {
    @PostMapping("/payments")
    public void pay(@RequestHeader("Idempotency-Key") String key, @RequestBody Order order) {
      Till.charge(order, order.customer() + "-" + key);
    }
  }

  @RestController
  public static class TemptedByALogLine {
    @PostMapping("/payments")
    public void pay(
        @RequestHeader("Idempotency-Key") String key, // expect: IgnoredIdempotencyKey
        @RequestBody Order order) {
      LoggerFactory.getLogger("payments").info(key);
      Till.charge(order, Ids.next());
    }
  }

  @RestController
  public static class TemptedByNoParameter {
    @PostMapping("/payments")
    public void pay(@RequestBody Order order) {
      Till.charge(order, Ids.next()); // expect: UnguardedPayment
    }
  }
}
