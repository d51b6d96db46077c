package dev.idemlint.acceptance.fixes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.ir.Place;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The edits that give a key to a send in a retry loop or callback. */
class KeyAdditionTest {
  private static final String KEYED =
      "RequestOptions.builder().setIdempotencyKey(idempotencyKey).build()";
  private static final String LOOP =
      """
      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import com.stripe.param.ChargeCreateParams;

      class Shop {
        RequestOptions shared;
        RequestOptions.RequestOptionsBuilder builder;

        RequestOptions options() { return shared; }

        void pay(ChargeCreateParams params) throws Exception {
          %s
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void makesTheKeyBeforeTheLoopWithItsImports() throws Exception {
    String before =
        """
        package shop;

        import com.stripe.exception.ApiConnectionException;
        import com.stripe.model.Charge;
        import com.stripe.param.ChargeCreateParams;

        class Shop {
          Charge pay(ChargeCreateParams params) throws Exception {
            // The network is flaky.
            «for» (int attempt = 1; ; attempt++) {
              try {
                return «Charge.create(params)»;
              } catch (ApiConnectionException e) {
                if (attempt == 3) throw e;
              }
            }
          }
        }
        """;
    String after =
        """
        package shop;

        import com.stripe.exception.ApiConnectionException;
        import com.stripe.model.Charge;
        import com.stripe.net.RequestOptions;
        import com.stripe.param.ChargeCreateParams;
        import java.util.UUID;

        class Shop {
          Charge pay(ChargeCreateParams params) throws Exception {
            String idempotencyKey = UUID.randomUUID().toString();
            // The network is flaky.
            for (int attempt = 1; ; attempt++) {
              try {
                return Charge.create(params, %s);
              } catch (ApiConnectionException e) {
                if (attempt == 3) throw e;
              }
            }
          }
        }
        """
            .formatted(KEYED);
    assertThat(fixed(before)).isEqualTo(after);
    assertThat(fixed(before.replace("\n", "\r\n"))).isEqualTo(after.replace("\n", "\r\n"));
  }

  @Test
  void joinsOptionsThatAreBuiltInPlace() throws Exception {
    String send =
        """
        «while» (true)
              «Charge.create(
                  params,
                  RequestOptions.builder()
                      .setStripeAccount("acct")
                      .build())»;""";
    assertThat(fixed(LOOP.formatted(send)))
        .contains(
            """
                          .setStripeAccount("acct")
                          .setIdempotencyKey(idempotencyKey)
                          .build());
            """);
  }

  @Test
  void goesAboveOptionsThatAreBuiltBeforeTheLoop() throws Exception {
    String code =
        "var options = RequestOptions.builder().build(); try { «while» (true) «Charge.create(params, options)»; } finally {}";
    assertThat(fixed(LOOP.formatted(code)))
        .containsIgnoringWhitespaces("toString(); var options = " + KEYED + "; try {");
  }

  @Test
  void takesThePlaceOfNull() throws Exception {
    assertThat(fixed(LOOP.formatted("«while» (true) «Charge.create(params, null)»;")))
        .contains("Charge.create(params, " + KEYED + ")");
  }

  @Test
  void hidesNoVariableAndMeansNoOtherType() throws Exception {
    String text =
        """
        class Shop {
          static class UUID {}
          void pay(java.util.Map<String, Object> params, String idempotencyKey, RequestOptions own) {
            java.util.concurrent.Callable<?> work = «()» -> «com.stripe.model.Charge.create(params)»;
          }
        }
        class RequestOptions {}
        """;
    assertThat(fixed(text))
        .contains("String idempotencyKey2 = java.util.UUID.randomUUID().toString();")
        .contains("com.stripe.net.RequestOptions.builder().setIdempotencyKey(idempotencyKey2)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "«while» (true) «Charge.create(params, shared)»;",
        "«while» (true) «Charge.create(params, builder.build())»;",
        "«while» (true) «Charge.create(params, options())»;",
        "var o = RequestOptions.builder().build(); «while» (true) { «Charge.create(params, o)»; shared = o; }",
        "var o = RequestOptions.builder().build(); for (int i = 0; i < 2; i++) «while» (i < 1) «Charge.create(params, o)»;"
      })
  void leavesOptionsThatOtherPaymentsMayShare(String code) {
    MarkedSources sources = new MarkedSources().add("Shop.java", LOOP.formatted(code));
    assertThat(fix(sources, "stripe-java", "com.stripe.model.Charge#create")).isFalse();
  }

  private String fixed(String marked) throws Exception {
    MarkedSources sources = new MarkedSources().add("Shop.java", marked);
    assertThat(fix(sources, "stripe-java", "com.stripe.model.Charge#create")).isTrue();
    sources.assertCompileIn(folder);
    return sources.text("Shop.java");
  }

  private static boolean fix(MarkedSources sources, String library, String operation) {
    Place send = sources.marks().get(1);
    return sources.fix(send, new Repair.AddKey(sources.marks().get(0), send, library, operation));
  }
}
