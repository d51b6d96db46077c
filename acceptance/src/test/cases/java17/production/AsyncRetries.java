package production;

import com.stripe.model.Charge;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A future's failure handler that starts the work again is a retry. */
class AsyncRetries {
  private ScheduledExecutorService timer;

  private CompletableFuture<Charge> send(Order order, String key) {
    return CompletableFuture.supplyAsync(() -> Till.charge(order, key));
  }

  CompletableFuture<Charge> fresh(Order order, int left) {
    var charge = send(order, Ids.next()); // expect: UnstableKeyInRetry
    return charge.exceptionallyCompose(
        e -> left == 0 ? CompletableFuture.failedFuture(e) : fresh(order, left - 1));
  }

  CompletableFuture<Charge> given(Order order, String key, int left) {
    return send(order, key)
        .exceptionallyCompose(
            e -> left == 0 ? CompletableFuture.failedFuture(e) : given(order, key, left - 1));
  }

  void rescheduled(Order order) {
    try {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    } catch (RuntimeException e) {
      timer.schedule(() -> rescheduled(order), 1, TimeUnit.MINUTES);
    }
  }

  void throughAnotherMethod(Order order) {
    try {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    } catch (RuntimeException e) {
      backOff(order);
    }
  }

  private void backOff(Order order) {
    if (order.rush()) {
      throughAnotherMethod(order);
    }
  }

  void chained(Order deposit, Order balance) {
    send(deposit, Ids.next()).thenCompose(first -> send(balance, Ids.next()));
  }
}
