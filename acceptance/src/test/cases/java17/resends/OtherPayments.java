package resends;

import com.stripe.exception.StripeException;
import com.stripe.model.Transfer;
import java.util.Map;

/** A handler that pays another amount to someone else sends nothing again. */
class OtherPayments {
  void anotherAmountElsewhere(String seller, long cents) throws StripeException {
    try {
      Transfer.create(Map.of("amount", cents, "destination", seller));
    } catch (StripeException e) {
      Transfer.create(Map.of("amount", 1, "destination", "acct_fees"));
    }
  }

  void theSameAmountElsewhere(String seller, long cents) throws StripeException {
    try {
      Transfer.create(Map.of("amount", cents, "destination", seller));
    } catch (StripeException e) {
      Map<String, Object> spare = Map.of("amount", cents, "destination", "acct_spare");
      Transfer.create(spare); // expect: ResendAfterUnknownOutcome
    }
  }
}
