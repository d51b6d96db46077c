package missing;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Options count only if they still hold a key, or cannot be seen. */
class Options {
  private Ledger ledger;

  @Retry
  void accountOnly(Order order) {
    RequestOptions options = RequestOptions.builder().setStripeAccount("acct_1").build();
    Till.send(order, options); // expect: MissingIdempotencyKey
  }

  @Retry
  void defaults(Order order) {
    Till.send(order, RequestOptions.getDefault()); // expect: MissingIdempotencyKey
  }

  @Retry
  void none(Order order) {
    Till.send(order, null); // expect: MissingIdempotencyKey
  }

  @Retry
  @SuppressWarnings("deprecation")
  void droppedByACopy(Order order) {
    RequestOptions copy = Till.keyed(order.id()).toBuilder().build();
    Till.send(order, copy); // expect: MissingIdempotencyKey
  }

  @Retry
  void keptByAFullCopy(Order order) {
    Till.send(order, Till.keyed(order.id()).toBuilderFullCopy().build());
  }

  @Retry
  void builtButNotPassed(Order order) throws StripeException {
    RequestOptions unused = Till.keyed(order.id());
    Charge.create(order.params()); // expect: MissingIdempotencyKey
  }

  @Retry
  void fromACollaborator(Order order) {
    Till.send(order, ledger.optionsOf(order));
  }

  @Retry
  void fromAnUnseenCaller(Order order, RequestOptions options) {
    Till.send(order, options);
  }

  private static RequestOptions unlessBlank(String key) {
    var options = RequestOptions.builder();
    Optional.ofNullable(key)
        .filter(Predicate.not(String::isBlank))
        .ifPresent(options::setIdempotencyKey);
    return options.build();
  }

  @Retry
  void nullThroughAFilter(Order order) {
    Till.send(order, unlessBlank(null)); // expect: MissingIdempotencyKey
  }

  @Retry
  void keyThroughAFilter(Order order) {
    Till.send(order, unlessBlank(order.id()));
  }
}
