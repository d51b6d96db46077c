package dev.idemlint.samples.helidon.versioned;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.OptimisticLockException;
import org.eclipse.microprofile.faulttolerance.Retry;

/** Commits the versioned write first, so a conflict is retried before any money moves. */
@ApplicationScoped
public class FixedSettlement {
  private final StripeClient stripe;
  private final Bills bills;

  @Inject
  public FixedSettlement(StripeClient stripe, Bills bills) {
    this.stripe = stripe;
    this.bills = bills;
  }

  @Retry(retryOn = OptimisticLockException.class)
  public void settle(String billId, String key) throws StripeException {
    Bill bill = bills.find(billId);
    bill.close();
    bills.merge(bill);
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    Charge charge = stripe.v1().charges().create(bill.toOrder().toCharge(), options);
    bills.addReceipt(billId, charge.getId());
  }
}
