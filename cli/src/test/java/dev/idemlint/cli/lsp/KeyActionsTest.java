package dev.idemlint.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an editor is offered for a payment with no key. */
class KeyActionsTest {
  private static final String BILLING =
      """
      import com.stripe.model.Charge;
      import com.stripe.param.ChargeCreateParams;
      import org.springframework.retry.annotation.Retryable;

      class Billing {
        @Retryable
        public Charge pay(ChargeCreateParams params) throws Exception {
          return Charge.create(params);
        }
      }
      """;
  private static final String CHECKOUT =
      """
      import com.stripe.param.ChargeCreateParams;

      class Checkout {
        void buy(Billing billing, ChargeCreateParams params) throws Exception {
          billing.pay(params);
        }
      }
      """;
  private static final String PARAMETER =
      "Give 'pay' a key parameter, and make the key at its callers";
  private static final String SUPPRESS = "Suppress MissingIdempotencyKey in 'pay'";
  private static final int SEND_LINE = 7;

  private Path billing;
  private Path checkout;
  private Editor editor;

  @BeforeEach
  void openProject(@TempDir Path project) throws Exception {
    billing = Files.writeString(project.resolve("Billing.java"), BILLING);
    checkout = Files.writeString(project.resolve("Checkout.java"), CHECKOUT);
    editor = new Editor(project);
    editor.open(billing);
  }

  @AfterEach
  void quit() throws Exception {
    assertThat(editor.quit()).isZero();
  }

  @Test
  void theKeyParameterReachesACallerThatIsNotOpen() throws Exception {
    List<CodeAction> actions = editor.actions(billing, SEND_LINE);
    assertThat(actions).extracting(CodeAction::getTitle).containsExactly(PARAMETER, SUPPRESS);
    assertThat(actions.get(0).getIsPreferred()).isFalse();

    editor.open(checkout);
    editor.apply(billing, actions.get(0));
    editor.apply(checkout, actions.get(0));

    assertThat(editor.buffers().get(checkout))
        .contains("billing.pay(params, UUID.randomUUID().toString());");
    assertThat(editor.diagnostics()).isEmpty();
  }

  @Test
  void itWaitsWhileACallerIsHalfTyped() throws Exception {
    editor.type(checkout, "class Half {\n" + CHECKOUT);
    assertThat(titles()).containsExactly(SUPPRESS);
  }

  @Test
  void itIsNotOfferedWhereACallerRepeats() throws Exception {
    editor.type(
        checkout, CHECKOUT.replace("void buy", "@Scheduled(fixedRate = 9) public void buy"));
    assertThat(titles()).doesNotContain(PARAMETER);
  }

  @Test
  void itIsNotOfferedWhereNoCallerIsInSight() throws Exception {
    editor.deleteOnDisk(checkout);
    assertThat(titles()).containsExactly(SUPPRESS);
  }

  @Test
  void aRetryLoopGetsItsKeyAsThePreferredFix() throws Exception {
    editor.type(
        billing,
        BILLING
            .replace("@Retryable", "")
            .replace("Params params", "Params params, com.stripe.StripeClient stripe")
            .replace(
                "return Charge.create(params);",
                "while (true) try { return stripe.v1().charges().create(params); } catch (Exception e) {}"));
    CodeAction action = editor.actions(billing, SEND_LINE).get(0);
    assertThat(action.getTitle()).isEqualTo("Make a key before the retry loop and send it");
    assertThat(action.getIsPreferred()).isTrue();

    editor.apply(billing, action);

    assertThat(editor.diagnostics()).isEmpty();
  }

  private List<String> titles() throws Exception {
    return editor.actions(billing, SEND_LINE).stream().map(CodeAction::getTitle).toList();
  }
}
