package advice;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.param.ChargeCreateParams;
import java.time.Instant;
import org.springframework.retry.annotation.Retryable;
import shop.Order;
import shop.Till;

/** A request that changes under its key, and what to do about it. */
class RequestChangesUnderKeyAdvice {
  public static class Fault {
    @Retryable
    public void send(Order order) throws StripeException {
      Instant at = Instant.now(); // expect: RequestChangesUnderKey
      var params = ChargeCreateParams.builder().setAmount(order.cents());
      Charge.create(params.putMetadata("at", "" + at).build(), Till.keyed(order.id()));
    }
  }

  /** Help: "Work the value out once, beside the key" */
  public static class Followed {
    @Retryable
    public void send(Order order, String key, Instant at) throws StripeException {
      var params = ChargeCreateParams.builder().setAmount(order.cents());
      Charge.create(params.putMetadata("at", "" + at).build(), Till.keyed(key));
    }
  }

  public static class TemptedByTheKey {
    @Retryable
    public void send(Order order) throws StripeException {
      Instant at = Instant.now(); // expect: UnstableKeyInRetry
      var params = ChargeCreateParams.builder().setAmount(order.cents());
      Charge.create(params.putMetadata("at", "" + at).build(), Till.keyed(order.id() + at));
    }
  }
}
