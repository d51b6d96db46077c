package suppressed;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Transfer;
import com.stripe.net.RequestOptions;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.kafka.annotation.KafkaListener;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A suppression counts where the key is made or sent too, and not on the way between. */
class AtTheKeyOrTheSend {
  @SuppressWarnings("UnstableKeyInRetry")
  private static String knowinglyFresh() {
    return UUID.randomUUID().toString();
  }

  @SuppressWarnings({"UnstableKeyInRetry", "MissingIdempotencyKey"})
  private static void knowinglySent(Order order, RequestOptions options) throws StripeException {
    Charge.create(order.params(), options);
  }

  @SuppressWarnings("idemlint")
  private static String passedOn(String key) {
    return "pay-" + key;
  }

  @Retry
  void whereItIsMade(Order order) {
    Till.charge(order, knowinglyFresh());
  }

  @KafkaListener(topics = "orders")
  void anotherRuleWhereItIsMade(Order order) {
    Till.charge(order, knowinglyFresh()); // expect: UnstableKeyInListener
  }

  @Retry
  void whereItIsSent(Order order) throws StripeException {
    knowinglySent(order, Till.keyed(Ids.next()));
  }

  @Retry
  void whereItIsSentWithoutAKey(Order order) throws StripeException {
    knowinglySent(order, null);
  }

  @Retry
  void onTheWay(Order order) {
    Till.charge(order, passedOn(Ids.next())); // expect: UnstableKeyInRetry
  }

  private static void both(Order order) throws StripeException {
    knowinglySent(order, null);
    Transfer.create(order.fields());
  }

  @Retry
  void oneOfTwoPayments(Order order) throws StripeException {
    both(order); // expect: MissingIdempotencyKey
  }
}
