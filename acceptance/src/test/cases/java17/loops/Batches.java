package loops;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.param.ChargeCreateParams;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import reactor.core.publisher.Flux;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A loop whose request depends on its item is a batch. */
class Batches {
  private Ledger ledger;

  void each(List<Order> orders) {
    for (Order order : orders) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInBatch
    }
  }

  void eachWithItsOwnKey(List<Order> orders) {
    for (Order order : orders) {
      Till.charge(order, order.id());
    }
  }

  void indexed(List<Order> orders) {
    for (int i = 0; i < orders.size(); i++) {
      try {
        Till.charge(orders.get(i), Ids.next()); // expect: UnstableKeyInBatch
      } catch (RuntimeException e) {
        ledger.note("skipped");
      }
    }
  }

  void indexInTheKey(String run, List<Order> orders) {
    for (int i = 0; i < orders.size(); i++) {
      Till.charge(orders.get(i), run + "-" + i);
    }
  }

  void streamed(List<Order> orders) {
    orders.stream().map(one -> Till.charge(one, Ids.next())).toList(); // expect: UnstableKeyInBatch
  }

  void forEach(Map<String, Order> orders) {
    orders.forEach((id, order) -> Till.charge(order, Ids.next())); // expect: UnstableKeyInBatch
  }

  void oneCardAfterAnother(Order order, List<String> cards) {
    for (String card : cards) {
      var params = ChargeCreateParams.builder().setAmount(order.cents()).setSource(card).build();
      try {
        Charge.create(params, Till.keyed(Ids.next())); // expect: UnstableKeyInBatch
        return;
      } catch (StripeException e) {
        ledger.note(card);
      }
    }
  }

  void paged() {
    for (int number = 0; ; number++) {
      List<Order> page = ledger.page(number);
      if (page.isEmpty()) {
        return;
      }
      for (Order order : page) {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInBatch
      }
    }
  }

  void pagedWithOwnKeys() {
    int number = 0;
    List<Order> page;
    do {
      page = ledger.page(number++);
      page.forEach(order -> Till.charge(order, order.id()));
    } while (!page.isEmpty());
  }

  void drained(BlockingQueue<Order> queue) throws InterruptedException {
    while (true) {
      Order order = queue.take();
      try {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInBatch
      } catch (RuntimeException e) {
        ledger.note(order.id());
      }
    }
  }

  void fannedOut(List<Order> orders, ExecutorService pool) {
    for (Order order : orders) {
      pool.submit(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInBatch
    }
  }

  Flux<Charge> flux(List<Order> orders) {
    Flux<Order> all = Flux.fromIterable(orders);
    return all.map(order -> Till.charge(order, Ids.next())); // expect: UnstableKeyInBatch
  }

  void keyless(List<Order> orders) throws StripeException {
    for (Order order : orders) {
      Charge.create(order.params());
    }
  }

  private void payOrThrow(Order order) {
    if (!Till.withoutKey(order).getPaid()) {
      throw new IllegalStateException("refused");
    }
  }

  void samePriceForEachSeat(Order order, List<String> seats) {
    for (String unused : seats) {
      payOrThrow(order);
    }
  }
}
