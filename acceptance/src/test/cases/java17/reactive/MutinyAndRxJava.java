package reactive;

import com.stripe.model.Charge;
import io.reactivex.rxjava3.core.Single;
import io.smallrye.mutiny.Uni;
import java.util.concurrent.Callable;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Mutiny and RxJava subscribe again as Reactor does. */
class MutinyAndRxJava {
  Uni<Charge> suppliedItem(Order order) {
    return Uni.createFrom()
        .item(() -> Till.charge(order, Ids.next())) // expect: UnstableKeyInRetry
        .onFailure()
        .retry()
        .atMost(2);
  }

  Uni<Charge> givenItem(Order order) {
    return Uni.createFrom()
        .item(Ids.next())
        .map(key -> Till.charge(order, key))
        .onFailure()
        .retry()
        .atMost(2);
  }

  Uni<Charge> memoized(Order order) {
    return Uni.createFrom()
        .item(Ids::next)
        .memoize()
        .indefinitely()
        .map(key -> Till.charge(order, key))
        .onFailure()
        .retry()
        .atMost(2);
  }

  Single<Charge> callable(Order order) {
    Callable<Charge> charge = () -> Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    return Single.fromCallable(charge).retry(2);
  }

  Single<Charge> mapped(Single<Order> orders) {
    var charges = orders.map(order -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
    return charges.retry();
  }

  Single<Charge> just(Order order) {
    return Single.just(Ids.next()).map(key -> Till.charge(order, key)).retry(2);
  }
}
