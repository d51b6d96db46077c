package advice;

import java.util.UUID;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ledger;
import shop.Order;
import shop.Till;

/**
 * A retry inside a job. The first advice has to cure both, since a key made before the loop is
 * still new on each run.
 */
class RetryInAJobAdvice {
  public static class Fault {
    @Scheduled(fixedRate = 1000)
    public void pay(Ledger ledger) {
      Order order = ledger.due().get(0);
      for (int attempt = 1; ; attempt++) {
        try {
          Till.charge(order, UUID.randomUUID().toString()); // expect: UnstableKeyInRetryLoop
          return;
        } catch (IllegalStateException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }

  /** Help: "Derive the key from what is being paid" */
  public static class Followed {
    @Scheduled(fixedRate = 1000)
    public void pay(Ledger ledger) {
      Order order = ledger.due().get(0);
      for (int attempt = 1; ; attempt++) {
        try {
          Till.charge(order, "pay-" + order.id());
          return;
        } catch (IllegalStateException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }

  public static class TemptedByTheHoist {
    @Scheduled(fixedRate = 1000)
    public void pay(Ledger ledger) {
      Order order = ledger.due().get(0);
      String key = UUID.randomUUID().toString(); // expect: UnstableKeyInSchedule
      for (int attempt = 1; ; attempt++) {
        try {
          Till.charge(order, key);
          return;
        } catch (IllegalStateException e) {
          if (attempt == 3) {
            throw e;
          }
        }
      }
    }
  }
}
