package advice;

import com.stripe.exception.StripeException;
import com.stripe.model.Refund;
import com.stripe.param.RefundCreateParams;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Till;

/** A retried full refund with no key, and what to do about it. */
class DuplicateRequestAdvice {
  public static class Fault {
    @Retryable
    public void refund(String charge) throws StripeException {
      var params = RefundCreateParams.builder().setCharge(charge).build();
      Refund.create(params); // expect: DuplicateRequest
    }
  }

  /** Help: "outside what repeats, and send it with every attempt" */
  public static class Followed {
    @Retryable
    public void refund(String charge, String key) throws StripeException {
      var params = RefundCreateParams.builder().setCharge(charge).build();
      Refund.create(params, Till.keyed(key));
    }
  }

  public static class TemptedByAKeyOnTheSpot {
    @Retryable
    public void refund(String charge) throws StripeException {
      var params = RefundCreateParams.builder().setCharge(charge).build();
      Refund.create(params, Till.keyed(Ids.next())); // expect: UnstableKeyInRetry
    }
  }
}
