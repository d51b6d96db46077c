package fragments;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import java.util.Map;
import java.util.UUID;
import net.warehouse.client.StockClient;
import net.warehouse.client.StockException;

/** Stripe's SDK throws no exception of a library that the catalogue does not list. */
class UnlistedFailures {
  private static String fresh() {
    return UUID.randomUUID().toString();
  }

  private static RequestOptions keyed(String key) {
    return RequestOptions.builder().setIdempotencyKey(key).build();
  }

  private static void charge(Map<String, Object> order, String key) throws StripeException {
    Charge.create(order, keyed(key));
  }

  void usesAnUnlistedLibraryFirst(Map<String, Object> order, StockClient stock)
      throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        stock.reserve(order);
        charge(order, fresh());
        return;
      } catch (StockException e) {
        continue;
      }
    }
  }

  void usesAnUnlistedLibraryLater(Map<String, Object> order, StockClient stock)
      throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        charge(order, fresh()); // expect: UnstableKeyInRetryLoop
        stock.reserve(order);
        return;
      } catch (StockException e) {
        continue;
      }
    }
  }

  private static void wrapped(Map<String, Object> order, String key) {
    try {
      Charge.create(order, keyed(key));
    } catch (StripeException e) {
      throw new StockException(e);
    }
  }

  void wrapsTheFailureInAnUnlistedException(Map<String, Object> order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        wrapped(order, fresh()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (StockException e) {
        continue;
      }
    }
  }

  interface Translator {
    RuntimeException translate(Exception failure);
  }

  private static void translated(Map<String, Object> order, String key, Translator translator) {
    try {
      Charge.create(order, keyed(key));
    } catch (StripeException e) {
      throw translator.translate(e);
    }
  }

  void leavesTheWrappingToUnseenCode(Map<String, Object> order, Translator translator) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        translated(order, fresh(), translator); // expect: UnstableKeyInRetryLoop
        return;
      } catch (StockException e) {
        continue;
      }
    }
  }
}
