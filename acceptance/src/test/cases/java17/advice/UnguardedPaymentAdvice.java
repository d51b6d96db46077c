package advice;

import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import shop.Ids;
import shop.Order;
import shop.Till;

/** An endpoint that pays for each request, and what to do about it. */
class UnguardedPaymentAdvice {
  @RestController
  public static class Fault {
    @PostMapping("/payments")
    public void pay(Order order) {
      Till.onRequest(order); // expect: UnguardedPayment
    }
  }

  /** Help: "derive it from what is being paid" */
  @RestController
  public static class Followed {
    @PostMapping("/payments")
    public void pay(Order order) {
      Till.charge(order, "pay-" + order.id());
    }
  }

  /** Help: "claim the payment with a conditional update that is committed first" */
  @RestController
  public static class FollowedWithAClaim {
    public JdbcOperations jdbc;

    @PostMapping("/payments")
    public void pay(Order order) {
      String take = "update bills1 set taken = 1 where id = ? and taken = 0";
      int won = jdbc.update(take, order.id());
      if (won == 0) {
        throw new IllegalStateException("another run has the claim");
      }
      Till.onRequest(order);
    }
  }

  @RestController
  public static class TemptedByAKeyOnTheSpot {
    @PostMapping("/payments")
    public void pay(Order order) {
      Till.charge(order, Ids.next()); // expect: UnguardedPayment
    }
  }

  @RestController
  public static class TemptedByOneTransaction {
    public JdbcOperations jdbc;

    @PostMapping("/payments")
    @Transactional
    public void pay(Order order) {
      String take = "update bills1 set taken = 1 where id = ? and taken = 0";
      int won = jdbc.update(take, order.id());
      if (won == 0) {
        throw new IllegalStateException("another run has the claim");
      }
      Till.onRequest(order); // expect: UnguardedPayment
    }
  }
}
