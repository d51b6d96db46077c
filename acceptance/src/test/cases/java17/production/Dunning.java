package production;

import com.stripe.exception.CardException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.UUID;
import lombok.Data;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.scheduling.annotation.Scheduled;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** A stored attempt counter changes the key on purpose, after a decline. */
class Dunning {
  @Entity
  @Data
  static class Bill {
    @Id private String id;
    private long cents;
    private int declines;
    private Instant createdAt = Instant.now();
    private Instant lastTriedAt;
    private String reference = UUID.randomUUID().toString();

    Order order() {
      return new Order(id, cents, "cus_1", false);
    }
  }

  interface Bills extends JpaRepository<Bill, String> {}

  private Bills bills;

  @Scheduled(cron = "0 0 6 * * *")
  void storedCounter() {
    for (Bill bill : bills.findAll()) {
      try {
        Charge.create(bill.order().params(), Till.keyed(bill.getId() + "-" + bill.getDeclines()));
      } catch (CardException e) {
        bill.setDeclines(bill.getDeclines() + 1);
        bills.save(bill);
      } catch (StripeException e) {
        bill.setLastTriedAt(Instant.now());
      }
    }
  }

  @Scheduled(cron = "0 0 6 * * *")
  void initializerOfALoadedRow() {
    bills
        .findAll()
        .forEach(bill -> Till.charge(bill.order(), bill.getReference() + bill.getCreatedAt()));
  }

  @Scheduled(cron = "0 0 6 * * *")
  void stampedOnEachRun() {
    for (Bill bill : bills.findAll()) {
      bill.setLastTriedAt(Instant.now()); // expect: UnstableKeyInSchedule
      Till.charge(bill.order(), bill.getId() + bill.getLastTriedAt());
    }
  }

  @Scheduled(cron = "0 0 6 * * *")
  void clockOnlyChoosesTheRows() {
    Instant now = Instant.now();
    bills.findAll().stream()
        .filter(bill -> bill.getCreatedAt().isBefore(now))
        .forEach(bill -> Till.charge(bill.order(), bill.getId()));
  }

  @Scheduled(cron = "0 0 6 * * *")
  void queriedByTheClock(Ledger ledger) {
    for (Order order : ledger.page(LocalDateTime.now().getHour())) {
      Till.charge(order, order.id());
    }
  }
}
