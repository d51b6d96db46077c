package forks;

import com.stripe.model.Charge;
import com.stripe.model.Transfer;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Concurrent attempts at one operation must share a key. */
class Hedges {
  private ExecutorService pool;

  void twins(Order order) {
    pool.submit(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInFork
    pool.submit(() -> Till.charge(order, Ids.next()));
  }

  void twinsWithOneKey(Order order) {
    String key = Ids.next();
    pool.submit(() -> Till.charge(order, key));
    pool.submit(() -> Till.charge(order, key));
  }

  void oneTaskTwice(Order order) throws Exception {
    Callable<Charge> task = () -> Till.charge(order, Ids.next()); // expect: UnstableKeyInFork
    pool.invokeAny(List.of(task, task));
  }

  void copies(Order order) throws Exception {
    Callable<Charge> task = () -> Till.charge(order, Ids.next()); // expect: UnstableKeyInFork
    pool.invokeAll(Collections.nCopies(3, task));
  }

  void submittedInACountingLoop(Order order) {
    for (int i = 0; i < 2; i++) {
      pool.submit(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInFork
    }
  }

  void race(Order order) {
    Supplier<Charge> task = () -> Till.charge(order, Ids.next()); // expect: UnstableKeyInFork
    CompletableFuture.anyOf(
            CompletableFuture.supplyAsync(task), CompletableFuture.supplyAsync(task))
        .join();
  }

  void raceWithoutAKey(Order order) throws Exception {
    Callable<Charge> task = () -> Charge.create(order.params()); // expect: MissingIdempotencyKey
    pool.invokeAny(List.of(task, task));
  }

  void differentOrders(Order deposit, Order balance) {
    var first = CompletableFuture.supplyAsync(() -> Till.charge(deposit, Ids.next()));
    var second = CompletableFuture.supplyAsync(() -> Till.charge(balance, Ids.next()));
    CompletableFuture.allOf(first, second).join();
  }

  void differentWork(Order order) {
    pool.submit(() -> Charge.create(order.params(), Till.keyed(Ids.next())));
    pool.submit(() -> Transfer.create(order.fields(), Till.keyed(Ids.next())));
  }

  void eitherBranchForksOnce(Order order, ExecutorService fast) {
    if (order.rush()) {
      fast.submit(() -> Till.charge(order, Ids.next()));
    } else {
      pool.submit(() -> Till.charge(order, Ids.next()));
    }
  }
}
