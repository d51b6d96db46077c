package helidon;

import io.helidon.faulttolerance.Ft;
import io.helidon.faulttolerance.Retry;
import io.helidon.faulttolerance.Timeout;
import io.helidon.http.HeaderName;
import io.helidon.http.HeaderNames;
import io.helidon.scheduling.Scheduling;
import io.helidon.webclient.api.WebClient;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Helidon's handlers share one method, and only a retry repeats. */
class Helidon {
  private static final HeaderName KEY = HeaderNames.create("Idempotency-Key");
  private Ledger ledger;

  void retried(Order order, Retry retry) {
    retry.invoke(() -> Till.charge(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  void timed(Order order, Timeout timeout) {
    timeout.invoke(() -> Till.charge(order, Ids.next()));
  }

  @Ft.Retry(calls = 1)
  void switchedOff(Order order) {
    Till.charge(order, Ids.next());
  }

  @Ft.Retry
  void header(Order order, WebClient client) {
    client.post("/pay").header(KEY, Ids.next()).submit(order); // expect: UnstableKeyInRetry
  }

  @Ft.Retry
  void stableHeader(Order order, WebClient client) {
    client.post("/pay").header(KEY, order.id()).submit(order);
  }

  @Scheduling.Cron("0 0 1 * * ?")
  void job() {
    ledger.due().forEach(order -> Till.charge(order, Ids.next())); // expect: UnstableKeyInSchedule
  }
}
