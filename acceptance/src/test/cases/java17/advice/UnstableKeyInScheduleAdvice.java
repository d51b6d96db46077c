package advice;

import java.time.YearMonth;
import java.util.UUID;
import net.javacrumbs.shedlock.spring.annotation.SchedulerLock;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.transaction.annotation.Transactional;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A key that each run makes anew, and what to do about it. */
class UnstableKeyInScheduleAdvice {
  public static class Fault {
    @Scheduled(fixedRate = 1000)
    public void pay(Ledger ledger) {
      for (Order order : ledger.due()) {
        String key = UUID.randomUUID().toString(); // expect: UnstableKeyInSchedule
        Till.charge(order, key);
      }
    }
  }

  /** Help: "Derive the key from what is being paid" */
  public static class Followed {
    @Scheduled(fixedRate = 1000)
    public void pay(Ledger ledger) {
      for (Order order : ledger.due()) {
        Till.charge(order, "pay-" + order.id());
      }
    }
  }

  /** Help: "store it and commit that before the first send" */
  public static class FollowedWithARow {
    public JdbcOperations jdbc;

    @Scheduled(fixedRate = 1000)
    public void pay(Ledger ledger) {
      for (Order order : ledger.due()) {
        Till.charge(order, StoredKeys.of(order, jdbc));
      }
    }
  }

  public static class TemptedByALock {
    @Scheduled(fixedRate = 1000)
    @SchedulerLock(name = "billing")
    public void pay(Ledger ledger) {
      for (Order order : ledger.due()) {
        String key = UUID.randomUUID().toString(); // expect: UnstableKeyInSchedule
        Till.charge(order, key);
      }
    }
  }

  public static class TemptedByThePeriod {
    @Scheduled(fixedRate = 1000)
    public void pay(Ledger ledger) {
      for (Order order : ledger.due()) {
        Till.charge(order, "dues-" + YearMonth.now()); // expect: SharedIdempotencyKey
      }
    }
  }

  public static class TemptedByOneTransaction {
    public JdbcOperations jdbc;

    @Scheduled(fixedRate = 1000)
    @Transactional
    public void pay(Ledger ledger) {
      for (Order order : ledger.due()) {
        Till.charge(order, StoredKeys.of(order, jdbc)); // expect: UnstableKeyInSchedule
      }
    }
  }
}
