package dev.idemlint.samples.helidon.versioned;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.List;

/** Each method is a transaction of its own, so the bills that it returns are detached. */
@ApplicationScoped
@Transactional
public class Bills {
  @PersistenceContext
  @SuppressWarnings("NullAway.Init") // The container sets it.
  private EntityManager em;

  public Bill find(String id) {
    return em.find(Bill.class, id);
  }

  public void merge(Bill bill) {
    em.merge(bill);
  }

  public void addReceipt(String billId, String chargeId) {
    em.persist(new Receipt(billId, chargeId));
  }

  public List<Receipt> receipts() {
    return em.createQuery("SELECT r FROM Receipt r", Receipt.class).getResultList();
  }
}
