package claims;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.param.ChargeSearchParams;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.retry.support.RetryTemplate;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Asking the provider on every run, and sending only if it has nothing, excuses all but a fork. */
class LookUps {
  private StripeClient stripe;
  private Ledger ledger;
  private ExecutorService pool;

  private boolean isPaid(Order order) throws StripeException {
    String query = "metadata['order']:'" + order.id() + "'";
    var search = ChargeSearchParams.builder().setQuery(query).build();
    return !stripe.v1().charges().search(search).getData().isEmpty();
  }

  @Retry
  void askedOnEachAttempt(Order order) throws StripeException {
    if (!isPaid(order)) {
      Till.withoutKey(order);
    }
  }

  @KafkaListener(topics = "orders")
  void askedOnEachDelivery(Order order) throws StripeException {
    if (isPaid(order)) {
      return;
    }
    Till.charge(order, Ids.next());
  }

  @Retry
  void answerIsOnlyNoted(Order order) throws StripeException {
    ledger.note("paid: " + isPaid(order));
    Till.withoutKey(order); // expect: MissingIdempotencyKey
  }

  @Retry
  void askedOfOurOwnBooks(Order order) {
    if (!ledger.isSettled(order.id())) {
      Till.withoutKey(order); // expect: MissingIdempotencyKey
    }
  }

  void askedBeforeTheAttempts(Order order, RetryTemplate retries) throws StripeException {
    if (!isPaid(order)) {
      retries.execute(context -> Till.withoutKey(order)); // expect: MissingIdempotencyKey
    }
  }

  void askedByBothForks(Order order) throws Exception {
    Callable<Charge> task =
        () -> isPaid(order) ? null : Till.withoutKey(order); // expect: MissingIdempotencyKey
    pool.invokeAny(List.of(task, task));
  }

  @KafkaListener(topics = "orders")
  void searchesTheProvidersList(Order order) throws StripeException {
    var earlier = Charge.list(Map.of("customer", order.customer())).getData();
    if (earlier.stream().noneMatch(charge -> order.id().equals(charge.getDescription()))) {
      Charge.create(order.params());
    }
  }
}
