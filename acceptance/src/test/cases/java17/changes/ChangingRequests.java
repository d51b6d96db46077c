package changes;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.param.ChargeCreateParams;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A provider that compares requests refuses a known key with other parameters. */
class ChangingRequests {
  private Ledger ledger;

  private static void charge(Order order, String note) throws StripeException {
    var params = order.fields();
    Map<String, Object> all = new HashMap<>(params);
    all.put("metadata", Map.of("note", note));
    Charge.create(all, Till.keyed("pay-" + order.id()));
  }

  @Retry
  void nestedInAMap(Order order) throws StripeException {
    charge(order, "at " + Instant.now()); // expect: RequestChangesUnderKey
  }

  @Retry
  void stableInAMap(Order order) throws StripeException {
    charge(order, "for " + order.customer());
  }

  void attemptNumber(Order order) throws StripeException {
    for (int attempt = 1; ; attempt++) {
      var params = ChargeCreateParams.builder().setAmount(order.cents());
      params.putMetadata("attempt", "#" + attempt); // expect: RequestChangesUnderKey
      try {
        Charge.create(params.build(), Till.keyed(order.id()));
        return;
      } catch (ApiConnectionException e) {
        ledger.note("lost");
      }
    }
  }

  void madeBeforeTheAttempts(Order order, RetryTemplate retries) throws StripeException {
    var params = ChargeCreateParams.builder().setAmount(order.cents()).setDescription(Ids.next());
    retries.execute(context -> Charge.create(params.build(), Till.keyed(order.id())));
  }

  @Scheduled(fixedRate = 1000)
  void runIdOfAJob() throws StripeException {
    String run = Ids.next(); // expect: RequestChangesUnderKey
    for (Order order : ledger.due()) {
      charge(order, run);
    }
  }

  @Scheduled(fixedRate = 1000)
  void runIdOnlyInTheLog() throws StripeException {
    String run = Ids.next();
    for (Order order : ledger.due()) {
      ledger.note(run);
      charge(order, "renewal");
    }
  }

  @Retry
  void keyChangesToo(Order order) throws StripeException {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    var params = ChargeCreateParams.builder().setAmount(order.cents()).setDescription(key);
    Charge.create(params.build(), Till.keyed(key));
  }

  @Retry(retryOn = CardException.class)
  void onlyAfterADecline(Order order) throws StripeException {
    var params = ChargeCreateParams.builder().setAmount(order.cents()).setDescription(Ids.next());
    Charge.create(params.build(), Till.keyed(Ids.next()));
  }

  @Retry
  void providerThatDoesNotCompare(Order order, com.checkout.CheckoutApi api) {
    var request = com.checkout.payments.request.PaymentRequest.builder().amount(order.cents());
    api.paymentsClient().requestPayment(request.description(Ids.next()).build(), order.id());
  }
}
