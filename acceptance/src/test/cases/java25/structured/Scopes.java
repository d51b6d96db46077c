package structured;

import com.stripe.model.Charge;
import java.util.List;
import java.util.concurrent.StructuredTaskScope;
import java.util.concurrent.StructuredTaskScope.Joiner;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Any fork in a first-success scope is an attempt; forks that all count are not. */
class Scopes {
  Charge race(Order order) throws InterruptedException {
    try (var scope = StructuredTaskScope.open(Joiner.<Charge>anySuccessfulResultOrThrow())) {
      scope.fork(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInFork
      scope.fork(() -> Till.charge(order, Ids.next()));
      return scope.join();
    }
  }

  Charge raceWithOneKey(Order order) throws InterruptedException {
    String key = Ids.next();
    try (var scope = StructuredTaskScope.open(Joiner.<Charge>anySuccessfulResultOrThrow())) {
      scope.fork(() -> Till.charge(order, key));
      scope.fork(() -> Till.charge(order, key));
      return scope.join();
    }
  }

  void differentWork(Order order, Ledger ledger) throws InterruptedException {
    try (var scope = StructuredTaskScope.open()) {
      scope.fork(() -> Till.charge(order, Ids.next()));
      scope.fork(() -> ledger.note(order.id()));
      scope.join();
    }
  }

  void fanOut(List<Order> orders) throws InterruptedException {
    try (var scope = StructuredTaskScope.open()) {
      for (Order order : orders) {
        scope.fork(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInBatch
      }
      scope.join();
    }
  }
}
