package dev.idemlint.samples.helidon.versioned;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REFUSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.stripe.exception.IdempotencyException;
import com.stripe.exception.StripeException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.helidon.Application;
import dev.idemlint.samples.stub.StripeStub;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.se.SeContainer;
import jakarta.enterprise.inject.spi.CDI;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class VersionConflictTest {
  @AutoClose private final StripeStub stripe = new StripeStub();

  /** Lets another transaction add an item just after the first read of the bill. */
  @ApplicationScoped
  static class ContestedBills extends Bills {
    private boolean changed;

    @Override
    public Bill find(String id) {
      Bill bill = super.find(id);
      if (!changed) {
        changed = true;
        CompletableFuture.runAsync(() -> addItem(id)).join();
      }
      return bill;
    }

    private static void addItem(String id) {
      Bills bills = CDI.current().select(Bills.class).get();
      Bill bill = bills.find(id);
      bill.addItem(500);
      bills.merge(bill);
    }
  }

  @Test
  void faultySettlementMakesAChargeThatIsNeverRecorded() {
    try (SeContainer helidon = startWithOpenBill(FaultySettlement.class)) {
      FaultySettlement settlement = helidon.select(FaultySettlement.class).get();

      assertThatThrownBy(() -> settlement.settle("bill-1", "settle-bill-1"))
          .isInstanceOf(IdempotencyException.class);

      assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REFUSED);
      assertThat(stripe.ledger().centsCharged()).isEqualTo(4000);
      assertThat(helidon.select(Bills.class).get().receipts()).isEmpty();
    }
  }

  @Test
  void fixedSettlementChargesTheChangedBillOnce() throws StripeException {
    try (SeContainer helidon = startWithOpenBill(FixedSettlement.class)) {
      helidon.select(FixedSettlement.class).get().settle("bill-1", "settle-bill-1");

      assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED);
      assertThat(stripe.ledger().centsCharged()).isEqualTo(4500);
      assertThat(helidon.select(Bills.class).get().receipts())
          .extracting(Receipt::chargeId)
          .containsExactly("ch_1");
    }
  }

  @Test
  void idemlintFlagsOnlyTheFaultySettlement() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultySettlement.class))
        .containsExactly(
            "ChargeBeforeVersionedWrite in FaultySettlement.java: Charge charge = stripe.v1().charges().create(bill.toOrder().toCharge(), options);");
  }

  private SeContainer startWithOpenBill(Class<?> settlement) {
    SeContainer helidon = Application.start(stripe.client(), ContestedBills.class, settlement);
    helidon.select(Bills.class).get().merge(new Bill("bill-1", "cus_1", 4000));
    return helidon;
  }
}
