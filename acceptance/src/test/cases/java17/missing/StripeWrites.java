package missing;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Customer;
import com.stripe.model.InvoiceItem;
import com.stripe.model.PaymentIntent;
import com.stripe.model.Payout;
import com.stripe.model.Refund;
import com.stripe.model.Subscription;
import com.stripe.model.checkout.Session;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import reactor.core.publisher.Mono;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A repeated payment write needs a key; a read or a harmless write does not. */
class StripeWrites {
  private StripeClient stripe;
  private Ledger ledger;

  @Retry
  void charge(Order order) throws StripeException {
    Charge.create(order.params()); // expect: MissingIdempotencyKey
  }

  @Retry
  void unconfirmedIntent(Order order) throws StripeException {
    PaymentIntent.create(order.fields()); // expect: DuplicateRequest
  }

  @Retry
  void refund(Order order) throws StripeException {
    Refund.create(order.fields()); // expect: MissingIdempotencyKey
  }

  @Retry
  void payout(Order order) throws StripeException {
    Payout.create(order.fields()); // expect: MissingIdempotencyKey
  }

  @Retry
  void invoiceItem(Order order) throws StripeException {
    InvoiceItem.create(order.fields()); // expect: MissingIdempotencyKey
  }

  @Retry
  void subscription(Order order) throws StripeException {
    Subscription.create(order.fields()); // expect: MissingIdempotencyKey
  }

  @Retry
  void client(Order order) throws StripeException {
    stripe.v1().charges().create(order.params()); // expect: MissingIdempotencyKey
  }

  @Retry
  void clientWithAKey(Order order) throws StripeException {
    stripe.v1().charges().create(order.params(), Till.keyed(order.id()));
  }

  @Retry
  void harmless(Order order) throws StripeException {
    Customer.create(order.fields());
    Session.create(order.fields());
    PaymentIntent.retrieve(order.id()).confirm().capture();
  }

  @Retry
  void harmlessUntilItHasAFreshKey(Order order) throws StripeException {
    Customer.create(order.fields(), Till.keyed(Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void readWithAFreshKey(Order order) throws StripeException {
    Charge.retrieve(order.id(), Till.keyed(Ids.next()));
  }

  void nothingRepeatsIt(Order order) throws StripeException {
    Charge.create(order.params());
  }

  @Retry
  void throughAHelper(Order order) throws StripeException {
    nothingRepeatsIt(order); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedRate = 1000)
  void job() throws StripeException {
    for (Order order : ledger.due()) {
      Charge.create(order.params()); // expect: MissingIdempotencyKey
    }
  }

  @KafkaListener(topics = "orders")
  void listener(Order order) throws StripeException {
    Charge.create(order.params()); // expect: MissingIdempotencyKey
  }

  void loop(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge.create(order.params()); // expect: MissingIdempotencyKey
        return;
      } catch (StripeException e) {
        ledger.note("failed");
      }
    }
  }

  Mono<Charge> reactive(Order order) {
    var charge =
        Mono.fromCallable(() -> Charge.create(order.params())); // expect: MissingIdempotencyKey
    return charge.retry(2);
  }
}
