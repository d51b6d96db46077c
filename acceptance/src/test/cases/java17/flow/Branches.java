package flow;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A key is unstable if it is fresh on some path, and fine if it is overwritten on all. */
class Branches {
  private static final Logger LOG = LoggerFactory.getLogger(Branches.class);

  @Retry
  void freshOnOnePath(Order order) {
    String key = order.id();
    if (order.rush()) {
      key = Ids.next(); // expect: UnstableKeyInRetry
    }
    Till.charge(order, key);
  }

  @Retry
  void overwrittenOnOnePath(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    if (order.rush()) {
      key = order.id();
    }
    Till.charge(order, key);
  }

  @Retry
  void overwrittenOnEveryPath(Order order) {
    String key = Ids.next();
    LOG.info("attempt {}", key);
    if (order.rush()) {
      key = "rush-" + order.id();
    } else {
      key = order.id();
    }
    Till.charge(order, key);
  }

  @Retry
  void freshOnlyAfterTheSend(Order order, Ledger ledger) {
    String key = order.id();
    Till.charge(order, key);
    key = Ids.next();
    ledger.note(key);
  }

  @Retry
  void unrememberedFallback(Order order, String key) {
    Till.charge(order, key != null ? key : Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void reassignedParameter(Order order, String key) {
    if (key == null || key.isBlank()) {
      key = UUID.randomUUID().toString(); // expect: UnstableKeyInRetry
    }
    Till.charge(order, key);
  }

  @Retry
  void stableFallback(Order order, String key) {
    Till.charge(order, key != null ? key : order.id());
  }

  @Retry
  void switchExpression(Order order, int channel) {
    String key =
        switch (channel) {
          case 1 -> "web-" + order.id();
          case 2 -> Ids.next(); // expect: UnstableKeyInRetry
          default -> order.id();
        };
    Till.charge(order, key);
  }

  @Retry
  void freshPathLeaves(Order order, Ledger ledger) {
    String key = order.id();
    if (order.cents() == 0) {
      key = Ids.next();
      ledger.note(key);
      return;
    }
    Till.charge(order, key);
  }

  @Retry
  void freshInAHandler(Order order, Ledger ledger) {
    String key;
    try {
      key = ledger.keyOf(order.id());
    } catch (RuntimeException e) {
      key = Ids.next(); // expect: UnstableKeyInRetry
    }
    Till.charge(order, key);
  }

  @Retry
  void setAgainOnTheBuilder(Order order) {
    var options = RequestOptions.builder().setIdempotencyKey(Ids.next());
    options.setIdempotencyKey(order.id());
    Till.send(order, options.build());
  }

  @Retry
  void freshMetadata(Order order) throws StripeException {
    var params =
        ChargeCreateParams.builder()
            .setAmount(order.cents())
            .putMetadata("idempotency_key", Ids.next()) // expect: RequestChangesUnderKey
            .build();
    Charge.create(params, Till.keyed(order.id()));
  }
}
