package dev.idemlint.samples.helidon.versioned;

import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.OptimisticLockException;
import org.eclipse.microprofile.faulttolerance.Retry;

/** Learns of a concurrent change to the bill only after the money has moved. */
@ApplicationScoped
public class FaultySettlement {
  private final StripeClient stripe;
  private final Bills bills;

  @Inject
  public FaultySettlement(StripeClient stripe, Bills bills) {
    this.stripe = stripe;
    this.bills = bills;
  }

  @Retry(retryOn = OptimisticLockException.class)
  public void settle(String billId, String key) throws StripeException {
    Bill bill = bills.find(billId);
    RequestOptions options = RequestOptions.builder().setIdempotencyKey(key).build();
    Charge charge = stripe.v1().charges().create(bill.toOrder().toCharge(), options);
    bill.close();
    bills.merge(bill);
    bills.addReceipt(billId, charge.getId());
  }
}
