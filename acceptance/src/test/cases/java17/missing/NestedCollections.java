package missing;

import com.stripe.exception.StripeException;
import com.stripe.model.Customer;
import com.stripe.model.Transfer;
import java.util.Map;
import org.springframework.retry.annotation.Retryable;
import shop.Till;

/** The collections that belong to a retrieved object, whose types the code never names. */
class NestedCollections {
  @Retryable
  void reverse(String id, long cents) throws StripeException {
    Map<String, Object> part = Map.of("amount", cents);
    Transfer.retrieve(id).getReversals().create(part); // expect: MissingIdempotencyKey
  }

  @Retryable
  void reverseWithKey(String id, long cents, String key) throws StripeException {
    Map<String, Object> part = Map.of("amount", cents);
    Transfer.retrieve(id).getReversals().create(part, Till.keyed(key));
  }

  @Retryable
  void credit(String id, long cents) throws StripeException {
    Map<String, Object> credit = Map.of("amount", cents);
    Customer.retrieve(id).balanceTransactions().create(credit); // expect: MissingIdempotencyKey
  }
}
