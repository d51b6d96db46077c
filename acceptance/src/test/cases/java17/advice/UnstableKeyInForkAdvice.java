package advice;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Concurrent attempts with a key each, and what to do about it. */
class UnstableKeyInForkAdvice {
  public static class Fault {
    public Executor executor;

    public void pay(Order order) {
      Runnable task = () -> Till.charge(order, Ids.next()); // expect: UnstableKeyInFork
      var first = CompletableFuture.runAsync(task, executor);
      CompletableFuture.anyOf(first, CompletableFuture.runAsync(task, executor)).join();
    }
  }

  /** Help: "before the forks, and give it to all of them" */
  public static class Followed {
    public Executor executor;

    public void pay(Order order) {
      String key = Ids.next();
      Runnable task = () -> Till.charge(order, key);
      var first = CompletableFuture.runAsync(task, executor);
      CompletableFuture.anyOf(first, CompletableFuture.runAsync(task, executor)).join();
    }
  }

  public static class TemptedByNoKey {
    public Executor executor;

    public void pay(Order order) {
      Runnable task = () -> Till.withoutKey(order); // expect: MissingIdempotencyKey
      var first = CompletableFuture.runAsync(task, executor);
      CompletableFuture.anyOf(first, CompletableFuture.runAsync(task, executor)).join();
    }
  }
}
