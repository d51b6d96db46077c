package resends;

import com.stripe.StripeClient;
import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.InvalidRequestException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Refund;
import com.stripe.param.ChargeSearchParams;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A handler that pays again after an unknown outcome must tie its payment to the first. */
class Handlers {
  private Ledger ledger;
  private StripeClient stripe;

  void freshKey(Order order) {
    try {
      Till.charge(order, Ids.next());
    } catch (RuntimeException e) {
      Till.charge(order, Ids.next()); // expect: ResendAfterUnknownOutcome
    }
  }

  void oneKey(Order order) {
    String key = Ids.next();
    try {
      Till.charge(order, key);
    } catch (RuntimeException e) {
      Till.charge(order, key);
    }
  }

  private static String keyOf(Order order) {
    return "pay-" + order.id();
  }

  void keyDerivedTwice(Order order) {
    try {
      Till.charge(order, keyOf(order));
    } catch (RuntimeException e) {
      Till.charge(order, keyOf(order));
    }
  }

  private void secondChance(Order order) {
    Till.charge(order, keyOf(order) + "/2");
  }

  void otherKeyInAHelper(Order order) {
    try {
      Till.charge(order, keyOf(order));
    } catch (RuntimeException e) {
      secondChance(order); // expect: ResendAfterUnknownOutcome
    }
  }

  void keyIsDropped(Order order) throws StripeException {
    try {
      Charge.create(order.params(), Till.keyed(order.id()));
    } catch (ApiConnectionException e) {
      Charge.create(order.params()); // expect: ResendAfterUnknownOutcome
    }
  }

  void afterARefusal(Order order) throws StripeException {
    try {
      Charge.create(order.params(), Till.keyed(order.id()));
    } catch (CardException | InvalidRequestException e) {
      Charge.create(order.params());
    }
  }

  void refusalToldApartByATest(Order order) throws StripeException {
    try {
      Charge.create(order.params());
    } catch (StripeException e) {
      if (!(e instanceof CardException)) {
        throw e;
      }
      Charge.create(order.params());
    }
  }

  void afterAFailureBeforeTheSend(Order order) {
    try {
      ledger.note("paying " + order.id());
    } catch (RuntimeException e) {
      Till.withoutKey(order);
      return;
    }
    Till.withoutKey(order);
  }

  void givenBackInsteadOfPaidAgain(Order order) throws StripeException {
    Charge charge = Till.charge(order, keyOf(order));
    try {
      ledger.note(charge.getId());
    } catch (RuntimeException e) {
      Refund.create(Map.<String, Object>of("charge", charge.getId()));
    }
  }

  private boolean wasPaid(Order order) throws StripeException {
    var search = ChargeSearchParams.builder().setQuery("metadata['id']:'" + order.id() + "'");
    return !stripe.v1().charges().search(search.build()).getData().isEmpty();
  }

  void providerIsAskedFirst(Order order) throws StripeException {
    try {
      Till.withoutKey(order);
    } catch (IllegalStateException e) {
      if (!wasPaid(order)) {
        Till.withoutKey(order);
      }
    }
  }

  void ourOwnBooksAreAskedFirst(Order order) {
    try {
      Till.withoutKey(order);
    } catch (IllegalStateException e) {
      if (!ledger.isSettled(order.id())) {
        Till.withoutKey(order); // expect: ResendAfterUnknownOutcome
      }
    }
  }

  Mono<Charge> reactive(Order order) {
    Mono<Charge> first = Mono.fromCallable(() -> Till.charge(order, order.id()));
    return first.onErrorResume(
        e -> {
          return Mono.just(Till.withoutKey(order)); // expect: ResendAfterUnknownOutcome
        });
  }

  Mono<Charge> reactiveWithOneKey(Order order) {
    Mono<Charge> first = Mono.fromCallable(() -> Till.charge(order, order.id()));
    return first.onErrorResume(e -> Mono.just(Till.charge(order, order.id())));
  }

  CompletableFuture<Charge> future(Order order) {
    var first = CompletableFuture.supplyAsync(() -> Till.charge(order, order.id()));
    return first.exceptionally(e -> Till.withoutKey(order)); // expect: ResendAfterUnknownOutcome
  }

  void nextPaymentInAFinallyBlock(Order order, Order fee) {
    try {
      Till.charge(order, "order-" + order.id());
    } finally {
      Till.charge(fee, "fee-" + fee.id());
    }
  }

  private static Optional<String> idOfCharge(Order order, String key) {
    try {
      return Optional.of(Till.charge(order, key).getId());
    } catch (RuntimeException e) {
      return Optional.empty();
    }
  }

  void otherKeyWhereNoIdCame(Order order) {
    if (idOfCharge(order, keyOf(order)).isEmpty()) {
      secondChance(order); // expect: ResendAfterUnknownOutcome
    }
  }

  void oneKeyWhereNoIdCame(Order order) {
    String key = Ids.next();
    if (idOfCharge(order, key).isEmpty()) {
      Till.charge(order, key);
    }
  }
}
