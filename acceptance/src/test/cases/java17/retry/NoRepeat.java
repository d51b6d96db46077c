package retry;

import com.stripe.net.RequestOptions;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A fresh key is right where nothing repeats it. An endpoint gets only a warning. */
class NoRepeat {
  @RestController
  static class Controller {
    @PostMapping("/pay")
    void pay(@RequestBody Order order) {
      Till.charge(order, UUID.randomUUID().toString()); // expect: UnguardedPayment
    }

    @Retryable
    @PostMapping("/keyed")
    void keyed(@RequestHeader("Idempotency-Key") String key, @RequestBody Order order) {
      Till.charge(order, key);
    }
  }

  void submittedOnce(Order order, ExecutorService pool) {
    pool.submit(() -> Till.charge(order, Ids.next()));
  }

  void delayedOnce(Order order, ScheduledExecutorService pool) {
    pool.schedule(() -> Till.charge(order, Ids.next()), 1, TimeUnit.MINUTES);
  }

  void retriedByTheSdk(Order order) {
    Till.send(
        order,
        RequestOptions.builder().setIdempotencyKey(Ids.next()).setMaxNetworkRetries(3).build());
  }

  void twoPayments(Order deposit, Order balance) {
    Till.charge(deposit, Ids.next());
    Till.charge(balance, Ids.next());
  }
}
