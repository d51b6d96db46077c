package resends;

import com.stripe.exception.AuthenticationException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import org.eclipse.microprofile.faulttolerance.Fallback;
import shop.Order;
import shop.Till;

/** Another provider knows nothing of the first one's keys. */
class Failovers {
  interface Primary {
    void pay(Order order) throws StripeException;
  }

  interface Standby {
    void pay(Order order) throws Exception;
  }

  static class ByStripe implements Primary {
    @Override
    public void pay(Order order) throws StripeException {
      Charge.create(order.params(), Till.keyed(order.id()));
    }
  }

  static class ByAdyen implements Standby {
    private com.adyen.service.checkout.PaymentsApi api;

    @Override
    public void pay(Order order) throws Exception {
      var request = new com.adyen.model.checkout.PaymentRequest().reference(order.id());
      api.payments(request, new com.adyen.model.RequestOptions().idempotencyKey(order.id()));
    }
  }

  private Primary primary;
  private Standby standby;

  void afterAnything(Order order) throws Exception {
    try {
      primary.pay(order);
    } catch (StripeException e) {
      standby.pay(order); // expect: ResendAfterUnknownOutcome
    }
  }

  void afterBadCredentials(Order order) throws Exception {
    try {
      primary.pay(order);
    } catch (AuthenticationException e) {
      standby.pay(order);
    }
  }

  static class Declared {
    private Primary primary;
    private Standby standby;

    @Fallback(fallbackMethod = "elsewhere")
    void pay(Order order) throws Exception {
      primary.pay(order);
    }

    void elsewhere(Order order) throws Exception {
      standby.pay(order); // expect: ResendAfterUnknownOutcome
    }
  }

  static class DeclaredForADecline {
    private Primary primary;
    private Standby standby;

    @Fallback(fallbackMethod = "elsewhere", applyOn = CardException.class)
    void pay(Order order) throws Exception {
      primary.pay(order);
    }

    void elsewhere(Order order) throws Exception {
      standby.pay(order);
    }
  }
}
