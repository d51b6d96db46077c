package dev.idemlint.acceptance.fixes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.ir.Place;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The edits that give a retried method a key parameter. */
class KeyParameterTest {
  private static final String BILLING =
      """
      import com.stripe.model.Charge;
      import io.github.resilience4j.retry.annotation.Retry;
      import java.util.Map;

      class Billing {
        @Retry(name = "stripe", fallbackMethod = "giveUp")
        Charge «pay»(Map<String, Object> params) throws Exception {
          return «Charge.create(params)»;
        }

        Charge giveUp(Map<String, Object> params, Exception cause) { return null; }

        Charge giveUp(Throwable cause) { return null; }
      }
      """;
  private static final String CHECKOUT =
      """
      import java.util.Map;

      class Checkout {
        void buy(Billing billing) throws Exception {
          «billing.pay(
              Map.of("amount", 1))».getId();
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void changesTheMethodItsFallbackAndItsCallers() throws Exception {
    MarkedSources sources = sources(BILLING, CHECKOUT);

    assertThat(sources.refactor(sources.marks().get(1), repair(sources))).isTrue();

    assertThat(sources.text("Billing.java"))
        .contains("import com.stripe.net.RequestOptions;")
        .contains("pay(Map<String, Object> params, String idempotencyKey) throws")
        .contains(
            "create(params, RequestOptions.builder().setIdempotencyKey(idempotencyKey).build())")
        .contains("giveUp(Map<String, Object> params, String idempotencyKey, Exception cause)")
        .contains("giveUp(Throwable cause)");
    assertThat(sources.text("Checkout.java"))
        .isEqualTo(
            """
            import java.util.Map;
            import java.util.UUID;

            class Checkout {
              void buy(Billing billing) throws Exception {
                billing.pay(
                    Map.of("amount", 1),
                    UUID.randomUUID().toString()).getId();
              }
            }
            """);
    sources.assertCompileIn(folder);
  }

  @Test
  void givesTheFirstParameterToAMethodWithNone() throws Exception {
    MarkedSources sources =
        new MarkedSources()
            .add(
                "Billing.java",
                """
                class Billing {
                  com.stripe.param.ChargeCreateParams params;
                  @SuppressWarnings("x") void «pay»() throws Exception { «com.stripe.model.Charge.create(params)»; }
                  void buy() throws Exception { «pay()»; }
                }
                """);

    assertThat(sources.refactor(sources.marks().get(1), repair(sources))).isTrue();

    assertThat(sources.text("Billing.java"))
        .contains("pay(String idempotencyKey)", "pay(UUID.randomUUID().toString());");
    sources.assertCompileIn(folder);
  }

  @Test
  void changesTheInterfaceThatOnlyThisMethodImplements() throws Exception {
    MarkedSources sources =
        sources(
                BILLING
                    .replace("Billing {", "Billing implements Port {")
                    .replace("Charge «pay", "@Override public Charge «pay"),
                CHECKOUT.replace("Billing billing", "Port billing"))
            .add(
                "Port.java",
                "interface Port { com.stripe.model.Charge «pay»(java.util.Map<String, Object> p) throws Exception; }");
    List<Place> marks = sources.marks();
    Repair repair =
        new Repair.AddKeyParameter(
            marks.get(0),
            marks.get(1),
            "stripe-java",
            "com.stripe.model.Charge#create",
            marks.subList(2, 3),
            marks.subList(3, 4));

    assertThat(sources.refactor(marks.get(1), repair)).isTrue();

    assertThat(sources.text("Port.java")).contains("p, String idempotencyKey) throws");
    sources.assertCompileIn(folder);
  }

  @Test
  void isNoFixThatIsAppliedUnasked() {
    MarkedSources sources = sources(BILLING, CHECKOUT);
    assertThat(sources.fix(sources.marks().get(1), repair(sources))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void pay(Map<String, Object> params, String note) {} @Retry",
        "@Retry(name = \"other\", fallbackMethod = \"giveUp\") void refund(Map<String, Object> p) {} @Retry",
        "void stop() { giveUp(null, null); } @Retry",
        "@Override @Retry"
      })
  void leavesASignatureThatOtherCodeReliesOn(String annotation) {
    MarkedSources sources = sources(BILLING.replace("@Retry", annotation), CHECKOUT);
    assertThat(sources.refactor(sources.marks().get(1), repair(sources))).isFalse();
  }

  @Test
  void changesNothingIfACallerIsAMethodReference() {
    MarkedSources sources =
        sources(BILLING, "class Checkout { Paying paying = «new Billing()::pay»; }");
    assertThat(sources.refactor(sources.marks().get(1), repair(sources))).isFalse();
  }

  private static MarkedSources sources(String billing, String checkout) {
    return new MarkedSources().add("Billing.java", billing).add("Checkout.java", checkout);
  }

  private static Repair repair(MarkedSources sources) {
    List<Place> marks = sources.marks();
    return new Repair.AddKeyParameter(
        marks.get(0),
        marks.get(1),
        "stripe-java",
        "com.stripe.model.Charge#create",
        marks.subList(2, marks.size()),
        List.of());
  }
}
