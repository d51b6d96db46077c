package dev.idemlint.samples.spring.unguarded;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Browser;
import dev.idemlint.samples.stub.StripeStub;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DoubleClickTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final StripeStub stripe = new StripeStub();

  @Test
  void faultyControllerChargesForEachRequest() throws Exception {
    sendTwiceTo(new FaultyController(stripe.client()));

    assertThat(stripe.ledger().chargedOrders()).containsExactly("order-1", "order-1");
  }

  @Test
  void fixedControllerChargesOnce() throws Exception {
    sendTwiceTo(new FixedController(stripe.client()));

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  private static void sendTwiceTo(Object controller) throws Exception {
    new Browser(controller).postTwice("/payments", new Gson().toJson(ORDER), Map.of());
  }

  @Test
  void idemlintFlagsOnlyTheFaultyController() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyController.class))
        .singleElement()
        .asString()
        .startsWith("UnguardedPayment in FaultyController.java: ")
        .contains("charges().create");
  }
}
