package forks;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Forks of the same code are no twins if they take different items, or exclude each other. */
class ForksThatShareNoWork {
  private ExecutorService pool;
  private BlockingQueue<Order> waiting;

  void workers() {
    for (int worker = 0; worker < 4; worker++) {
      pool.submit(
          () -> {
            while (true) {
              Till.withoutKey(waiting.take());
            }
          });
    }
  }

  void oneOrTheOther(Order order, boolean early) {
    if (early) {
      pool.submit(() -> Till.charge(order, Ids.next()));
    }
    if (!early) {
      pool.submit(() -> Till.charge(order, Ids.next()));
    }
  }

  void perhapsBoth(Order order, boolean early, boolean late) {
    if (early) {
      pool.submit(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInFork
    }
    if (late) {
      pool.submit(() -> Till.charge(order, Ids.next()));
    }
  }
}
