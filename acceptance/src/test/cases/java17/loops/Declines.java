package loops;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.RateLimitException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.param.ChargeCreateParams;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A loop may change its key after a failure which proves that nothing was paid. */
class Declines {
  void onlyWhenThrottled(Order order) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge.create(order.params(), Till.keyed(Ids.next())); // expect: FragileRetry
        return;
      } catch (StripeException e) {
        if (e.getStatusCode() != 429) {
          throw e;
        }
      }
    }
  }

  void onlyWhenTheCauseIsThrottling(Order order) {
    while (true) {
      try {
        Till.charge(order, Ids.next()); // expect: FragileRetry
        return;
      } catch (RuntimeException e) {
        if (!(e.getCause() instanceof RateLimitException)) {
          throw e;
        }
      }
    }
  }

  void newKeyOnlyAfterADecline(Order order) throws StripeException {
    String key = Ids.next();
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge.create(order.params(), Till.keyed(key));
        return;
      } catch (CardException e) {
        key = Ids.next();
      } catch (ApiConnectionException e) {
        continue;
      }
    }
  }

  void attemptInTheMetadata(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      var params =
          ChargeCreateParams.builder()
              .setAmount(order.cents())
              .putMetadata("attempt", "" + attempt)
              .build();
      try {
        Charge.create(params, Till.keyed(Ids.next())); // expect: UnstableKeyInRetryLoop
        return;
      } catch (StripeException e) {
        continue;
      }
    }
  }

  Mono<Charge> reactiveRecursion(Order order) {
    var charge =
        Mono.fromCallable(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
    return charge.onErrorResume(e -> reactiveRecursion(order));
  }
}
