package advice;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.OptimisticLockException;
import jakarta.persistence.Version;
import lombok.Data;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Order;
import shop.Till;

/** A version conflict that repeats a payment, and what to do about it. */
class ChargeBeforeVersionedWriteAdvice {
  @Entity
  @Data
  static class Bill {
    @Id private String id;
    @Version private long version;
    private boolean paid;
  }

  public static class Fault {
    private EntityManager entities;

    @Retry(retryOn = OptimisticLockException.class)
    @jakarta.transaction.Transactional
    public void settle(Order order) {
      Bill bill = entities.find(Bill.class, order.id());
      Till.charge(order, "pay-" + order.id()); // expect: ChargeBeforeVersionedWrite
      bill.setPaid(true);
      entities.merge(bill);
    }
  }

  /** Help: "flush the versioned write before it" */
  public static class Followed {
    private EntityManager entities;

    @Retry(retryOn = OptimisticLockException.class)
    @jakarta.transaction.Transactional
    public void settle(Order order) {
      Bill bill = entities.find(Bill.class, order.id());
      bill.setPaid(true);
      entities.merge(bill);
      entities.flush();
      Till.charge(order, "pay-" + order.id());
    }
  }

  public static class TemptedByTheOrderAlone {
    private EntityManager entities;

    @org.springframework.retry.annotation.Retryable(retryFor = OptimisticLockException.class)
    @jakarta.transaction.Transactional
    public void settle(Order order) {
      Bill bill = entities.find(Bill.class, order.id());
      bill.setPaid(true);
      entities.merge(bill);
      Till.charge(order, "pay-" + order.id()); // expect: ChargeBeforeVersionedWrite
    }
  }
}
