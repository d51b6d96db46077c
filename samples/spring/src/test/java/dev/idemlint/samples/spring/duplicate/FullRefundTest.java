package dev.idemlint.samples.spring.duplicate;

import static dev.idemlint.samples.stub.Outcome.ALREADY_REFUNDED;
import static dev.idemlint.samples.stub.Outcome.REFUNDED;
import static dev.idemlint.samples.stub.Outcome.REPLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.stripe.exception.InvalidRequestException;
import com.stripe.model.Refund;
import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.stub.StripeStub;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;

class FullRefundTest {
  @AutoClose private final StripeStub stripe = new StripeStub();

  @AutoClose
  private final ConfigurableApplicationContext spring =
      Application.start(stripe, FaultyRefunds.class, FixedRefunds.class);

  @Test
  void faultyRefundIsMadeAndLooksFailed() {
    stripe.loseNextResponse();

    assertThatThrownBy(() -> spring.getBean(FaultyRefunds.class).refund("ch_1"))
        .isInstanceOf(InvalidRequestException.class);

    assertThat(stripe.ledger().outcomes()).containsExactly(REFUNDED, ALREADY_REFUNDED);
  }

  @Test
  void fixedRefundSucceeds() throws Exception {
    stripe.loseNextResponse();

    Refund refund = spring.getBean(FixedRefunds.class).refund("ch_1");

    assertThat(refund.getStatus()).isEqualTo("succeeded");
    assertThat(stripe.ledger().outcomes()).containsExactly(REFUNDED, REPLAYED);
  }

  @Test
  void idemlintFlagsOnlyTheFaultyRefunds() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyRefunds.class))
        .singleElement()
        .asString()
        .startsWith("DuplicateRequest in FaultyRefunds.java: ")
        .contains("refunds().create");
  }
}
