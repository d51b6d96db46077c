package retry;

import java.util.List;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** One fault gets one finding, from the innermost scope that holds the fresh value and the send. */
class Nesting {
  private RetryTemplate template;
  private Ledger ledger;

  @Retry
  void loopInARetry(Order order) {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Till.charge(order, Ids.next()); // expect: UnstableKeyInRetryLoop
        return;
      } catch (RuntimeException e) {
        ledger.note("failed");
      }
    }
  }

  @Retry
  void hoistedOutOfTheInnerScopeOnly(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    template.execute(context -> Till.charge(order, key));
  }

  @KafkaListener(topics = "orders")
  void listenerAboveASafeRetry(Order order) {
    safe(order, Ids.next()); // expect: UnstableKeyInListener
  }

  @Retry
  void safe(Order order, String key) {
    Till.charge(order, key);
  }

  @Scheduled(fixedRate = 1000)
  void jobAboveAFaultyRetry() {
    ledger.due().forEach(this::faulty);
  }

  @Retry
  void faulty(Order order) {
    Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void batchInARetry(List<Order> orders) {
    for (Order order : orders) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }
  }
}
