package versions;

import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.Version;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.retry.annotation.Retryable;
import org.springframework.transaction.annotation.Transactional;
import shop.Order;
import shop.Till;

/** A commit can conflict only on a path that has changed something. */
class ChangesOnOtherPaths {
  @Entity
  static class Tab {
    @Id String id;
    @Version long version;
    boolean closed;
  }

  private EntityManager entities;

  @Transactional
  @Retryable(retryFor = OptimisticLockingFailureException.class)
  public void changesOrPays(Order order, boolean free) {
    Tab tab = entities.find(Tab.class, order.id());
    if (free) {
      tab.closed = true;
      return;
    }
    Till.charge(order, order.id());
  }

  @Transactional
  @Retryable(retryFor = OptimisticLockingFailureException.class)
  public void mayChangeAndPays(Order order, boolean last) {
    Tab tab = entities.find(Tab.class, order.id());
    if (last) {
      tab.closed = true;
    }
    Till.charge(order, order.id()); // expect: ChargeBeforeVersionedWrite
  }
}
