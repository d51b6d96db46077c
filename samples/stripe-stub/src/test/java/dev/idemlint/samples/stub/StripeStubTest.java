package dev.idemlint.samples.stub;

import static dev.idemlint.samples.stub.Outcome.CHARGED;
import static dev.idemlint.samples.stub.Outcome.IN_FLIGHT;
import static dev.idemlint.samples.stub.Outcome.REFUSED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.stripe.exception.ApiConnectionException;
import com.stripe.exception.ApiException;
import com.stripe.exception.IdempotencyException;
import com.stripe.exception.InvalidRequestException;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import com.stripe.param.ChargeCreateParams;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class StripeStubTest {
  @AutoClose private final StripeStub stripe = new StripeStub();

  @Test
  void newKeyMakesNewCharge() throws StripeException {
    assertThat(charge("a", 100).getId()).isNotEqualTo(charge("b", 100).getId());

    assertThat(stripe.ledger().chargedOrders()).containsExactly("café & co", "café & co");
    assertThat(stripe.ledger().centsCharged()).isEqualTo(200);
  }

  @Test
  void sameKeyReplaysTheFirstAnswer() throws StripeException {
    Charge first = charge("a", 100);
    Charge second = charge("a", 100);

    assertThat(second).isEqualTo(first);
    assertThat(second.getLastResponse().headers().firstValue("Idempotent-Replayed"))
        .hasValue("true");
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REPLAYED);
  }

  @Test
  void sameKeyWithOtherParametersIsRefused() throws StripeException {
    charge("a", 100);

    assertThatThrownBy(() -> charge("a", 101)).isInstanceOf(IdempotencyException.class);
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, REFUSED);
  }

  @Test
  void concurrentTwinGets409() throws Exception {
    stripe.holdResponses();
    var first = new FutureTask<>(() -> charge("a", 100));
    new Thread(first).start();
    await().atMost(1, MINUTES).until(() -> !stripe.ledger().charges().isEmpty());

    assertThatThrownBy(() -> charge("a", 100))
        .isInstanceOfSatisfying(
            ApiException.class, e -> assertThat(e.getStatusCode()).isEqualTo(409));
    assertThat(first).isNotDone();

    stripe.releaseResponses();
    assertThat(charge("a", 100)).isEqualTo(first.get());
    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, IN_FLIGHT, REPLAYED);
  }

  @Test
  void lostResponseLeavesTheChargeMade() {
    stripe.loseNextResponse();

    assertThatThrownBy(() -> charge("a", 100)).isInstanceOf(ApiConnectionException.class);
    assertThat(stripe.ledger().entries())
        .containsExactly(new Ledger.Entry("a", "café & co", 100, CHARGED, "ch_1", true));
  }

  @Test
  void forgottenKeyChargesAgain() throws StripeException {
    charge("a", 100);
    stripe.forgetKeys();
    charge("a", 100);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED, CHARGED);
  }

  @Test
  void invalidRequestDoesNotUseUpItsKey() throws StripeException {
    assertThatThrownBy(() -> charge("a", 0)).isInstanceOf(InvalidRequestException.class);
    charge("a", 100);

    assertThat(stripe.ledger().outcomes()).containsExactly(CHARGED);
  }

  @Test
  void otherEndpointsAreUnknown() {
    assertThatThrownBy(() -> stripe.client().v1().customers().create())
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("POST /v1/charges");
  }

  private Charge charge(String key, long cents) throws StripeException {
    var params = ChargeCreateParams.builder().setDescription("café & co").setAmount(cents).build();
    var options = RequestOptions.builder().setIdempotencyKey(key).build();
    return stripe.client().v1().charges().create(params, options);
  }
}
