package flow;

import com.stripe.net.RequestOptions;
import org.springframework.retry.annotation.Retryable;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A helper writes to its argument for its thirtieth caller as it does for its first. */
class ThirtyCallers {
  private static void apply(RequestOptions.RequestOptionsBuilder options, String key) {
    options.setIdempotencyKey(key);
  }

  private static RequestOptions options(String key) {
    var options = RequestOptions.builder();
    apply(options, key);
    return options.build();
  }

  private static void thirty(Order order, String key) {
    Till.send(order, options(key + "-1"));
    Till.send(order, options(key + "-2"));
    Till.send(order, options(key + "-3"));
    Till.send(order, options(key + "-4"));
    Till.send(order, options(key + "-5"));
    Till.send(order, options(key + "-6"));
    Till.send(order, options(key + "-7"));
    Till.send(order, options(key + "-8"));
    Till.send(order, options(key + "-9"));
    Till.send(order, options(key + "-10"));
    Till.send(order, options(key + "-11"));
    Till.send(order, options(key + "-12"));
    Till.send(order, options(key + "-13"));
    Till.send(order, options(key + "-14"));
    Till.send(order, options(key + "-15"));
    Till.send(order, options(key + "-16"));
    Till.send(order, options(key + "-17"));
    Till.send(order, options(key + "-18"));
    Till.send(order, options(key + "-19"));
    Till.send(order, options(key + "-20"));
    Till.send(order, options(key + "-21"));
    Till.send(order, options(key + "-22"));
    Till.send(order, options(key + "-23"));
    Till.send(order, options(key + "-24"));
    Till.send(order, options(key + "-25"));
    Till.send(order, options(key + "-26"));
    Till.send(order, options(key + "-27"));
    Till.send(order, options(key + "-28"));
    Till.send(order, options(key + "-29"));
    Till.send(order, options(key + "-30"));
  }

  @Retryable
  void allKeyed(Order order, String key) {
    thirty(order, key);
  }

  @Retryable
  void oneMoreWithAFreshKey(Order order, String key) {
    thirty(order, key);
    Till.send(order, options(Ids.next())); // expect: UnstableKeyInRetry
  }
}
