package loops;

import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ids;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** One payment with one source of its key is one fault, however many loops reach it. */
class ReportedInAJob {
  private Ledger ledger;

  private void settle(Order order) {
    Till.charge(order, Ids.next());
  }

  @Scheduled(fixedDelay = 1000)
  void nightly() {
    for (Order order : ledger.due()) {
      settle(order); // expect: UnstableKeyInSchedule
    }
  }

  void byHand(List<Order> orders) {
    for (Order order : orders) {
      settle(order);
    }
  }

  void withAKeyOfItsOwn(List<Order> orders) {
    for (Order order : orders) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInBatch
    }
  }
}
