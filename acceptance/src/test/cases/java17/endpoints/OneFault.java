package endpoints;

import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** An endpoint gets no warning if its fault has an error, or if an earlier step stops a repeat. */
class OneFault {
  private static final String PAYMENTS = "https://api.portone.io/payments/";

  private RestTemplate rest;
  private Order due;

  private void charge(String id, Order order) {
    rest.postForObject(PAYMENTS + id + "/billing-key", order.fields(), String.class);
  }

  private void renew(Order order) {
    charge(Ids.next(), order);
  }

  @Scheduled(fixedRate = 1000)
  void renewsByItself() {
    renew(due); // expect: UnstableKeyInSchedule
  }

  @PostMapping("/renewals")
  void renewsOnRequest(Order order) {
    renew(order);
  }

  @PostMapping("/extras")
  void hasAKeyOfItsOwn(Order order) {
    charge(Ids.next(), order); // expect: UnguardedPayment
  }

  private void scheduleNext(Order order) {
    Map<String, Object> body = order.fields();
    rest.postForObject(PAYMENTS + Ids.next() + "/schedule", body, String.class);
  }

  @PostMapping("/subscriptions")
  void afterAChargeThatIsRefusedTwice(Order order) {
    charge(order.id(), order);
    scheduleNext(order);
  }

  @PostMapping("/trials")
  void whateverBecameOfTheCharge(Order order) {
    try {
      charge(order.id(), order);
    } catch (RuntimeException e) {
      System.err.println(e);
    }
    scheduleNext(order); // expect: UnguardedPayment
  }

  @PostMapping("/backlog")
  void oneWarningForAllCallsOfAMethod(Order first, Order second) {
    extend(first); // expect: UnguardedPayment
    extend(second);
  }

  @PostMapping("/bundles")
  void oneWarningForEachPayment(Order first, Order second) {
    extend(first); // expect: UnguardedPayment
    scheduleNext(second); // expect: UnguardedPayment
  }

  private void extend(Order order) {
    charge(Ids.next(), order);
  }
}
