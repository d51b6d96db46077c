package shared;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.param.ChargeCreateParams;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.RequestScoped;
import java.time.YearMonth;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.retry.support.RetryTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A key that names no operation, or that outlives its operation, is shared with the next. */
class TooLittleInTheKey {
  private static String monthly() {
    return "dues-" + YearMonth.now();
  }

  void period(Order order) {
    Till.charge(order, monthly()); // expect: SharedIdempotencyKey
  }

  void periodAndOrder(Order order) {
    Till.charge(order, monthly() + order.id());
  }

  void periodOfAConstantRequest() throws StripeException {
    var rent = ChargeCreateParams.builder().setAmount(90_000L).setCustomer("cus_1").build();
    Charge.create(rent, Till.keyed(monthly()));
  }

  void amount(Order order) {
    Till.charge(order, String.format("pay-%d", order.cents())); // expect: SharedIdempotencyKey
  }

  void amountAndOrder(Order order) {
    Till.charge(order, String.format("pay-%d-%s", order.cents(), order.id()));
  }

  @ApplicationScoped
  static class Lazily {
    private String kept;

    private synchronized String kept() {
      if (kept == null) {
        kept = Ids.next();
      }
      return kept;
    }

    @Retry
    void pay(Order order) {
      Till.charge(order, kept()); // expect: SharedIdempotencyKey
    }
  }

  @RequestScoped
  static class LazilyForOneRequest {
    private String kept;

    @Retry
    void pay(Order order) {
      if (kept == null) {
        kept = Ids.next();
      }
      Till.charge(order, kept);
    }
  }

  static class PerThread {
    private static final ThreadLocal<String> KEPT = ThreadLocal.withInitial(Ids::next);

    @Retry
    void pay(Order order) {
      Till.charge(order, KEPT.get()); // expect: SharedIdempotencyKey
    }
  }

  static class PerThreadAndCleared {
    private static final ThreadLocal<String> KEPT = ThreadLocal.withInitial(Ids::next);

    void pay(Order order, RetryTemplate retries) {
      try {
        retries.execute(context -> Till.charge(order, KEPT.get()));
      } finally {
        KEPT.remove();
      }
    }
  }
}
