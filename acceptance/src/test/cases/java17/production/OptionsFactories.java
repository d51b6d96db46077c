package production;

import com.stripe.net.RequestOptions;
import java.util.Optional;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.stereotype.Service;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Options come from helpers that add a key only when they are given one. */
class OptionsFactories {
  private static RequestOptions options(String account, String key) {
    var options = RequestOptions.builder().setStripeAccount(account);
    if (key != null) {
      options.setIdempotencyKey(key);
    }
    return options.build();
  }

  private static RequestOptions options(Optional<String> key) {
    var options = RequestOptions.builder();
    key.ifPresent(options::setIdempotencyKey);
    return options.build();
  }

  @Retry
  void given(Order order) {
    Till.send(order, options("acct_1", order.id()));
  }

  @Retry
  void givenByTheCaller(Order order, String key) {
    Till.send(order, options("acct_1", key));
  }

  @Retry
  void fresh(Order order) {
    Till.send(order, options("acct_1", Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void none(Order order) {
    Till.send(order, options("acct_1", null)); // expect: MissingIdempotencyKey
  }

  @Retry
  void optional(Order order) {
    Till.send(order, options(Optional.of(order.id())));
  }

  @Retry
  void freshOptional(Order order) {
    Till.send(order, options(Optional.of(Ids.next()))); // expect: UnstableKeyInRetry
  }

  @Service
  static class SharedOptions {
    private final RequestOptions options = RequestOptions.builder().setApiKey("sk_test").build();

    @Retry
    void pay(Order order) {
      Till.send(order, options); // expect: MissingIdempotencyKey
    }
  }
}
