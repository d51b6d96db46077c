package limits;

import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestClient;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Faults that the analysis cannot see, each for the reason in its name. */
class KnownMisses {
  private Ledger ledger;

  static class Keys {
    public String next() {
      return Ids.next();
    }
  }

  @Retry
  void madeThroughReflection(Order order) throws Exception {
    Object key = Keys.class.getMethod("next").invoke(new Keys()); // known miss: UnstableKeyInRetry
    Till.charge(order, order.id() + key);
  }

  @Retry
  void madeByACollaboratorThatCannotBeSeen(Order order) {
    Till.charge(order, ledger.keyOf(order.id())); // known miss: UnstableKeyInRetry
  }

  @Retry
  void headerNamedInConfiguration(Order order, RestClient client) {
    var request = client.post().uri("/orders").body(order);
    request.header(System.getenv("KEY_HEADER"), Ids.next()); // known miss: UnstableKeyInRetry
    request.retrieve().toBodilessEntity();
  }

  /** An aspect or a service mesh retries this. */
  void retriedFromOutside(Order order) {
    Till.charge(order, Ids.next()); // known miss: UnstableKeyInRetry
  }
}
