package dev.idemlint.samples.batch;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.StripeException;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.stub.StripeStub;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BatchTest {
  private static final List<Order> ORDERS =
      List.of(new Order("order-1", "cus_1", 4999), new Order("order-2", "cus_2", 1500));

  @AutoClose private final StripeStub stripe = new StripeStub();

  private interface Batch {
    void run(List<Order> orders) throws StripeException;
  }

  @Test
  void faultyBatchChargesAgainWhatTheFirstRunPaid() throws StripeException {
    stopAndRunAgain(new FaultyCollection(stripe.client())::collect);

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1", "order-2");
  }

  @Test
  void fixedBatchChargesOnlyWhatIsLeft() throws StripeException {
    stopAndRunAgain(new FixedCollection(stripe.client())::collect);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED, CHARGED);
    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-2");
  }

  @Test
  void idemlintFlagsOnlyTheFaultyBatch() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyCollection.class))
        .containsExactly(
            "UnstableKeyInBatch in FaultyCollection.java: String key = UUID.randomUUID().toString();");
  }

  private void stopAndRunAgain(Batch batch) throws StripeException {
    stripe.loseNextResponse();
    assertThatThrownBy(() -> batch.run(ORDERS)).isInstanceOf(ApiConnectionException.class);
    batch.run(ORDERS);
  }
}
