package dev.idemlint.acceptance.fixes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.ir.Place;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each SDK gets its key in its own way, and the result compiles against its real jar. */
class KeyRecipesTest {
  private static final String SHOP =
      """
      import %s;

      class Shop {
        void pay(%s api, %s request) throws Exception {
          for (int attempt = 1; ; attempt++) {
            try {
              %s;
              return;
            } catch (Exception e) {
              if (attempt == 3) throw e;
            }
          }
        }
      }
      """;

  /** A call whose {@code [new part]} the fix must add. */
  record Case(String library, String owner, String imported, String request, String call) {
    String before() {
      return SHOP.formatted(imported, owner, request, "«" + call.replaceAll("\\[.*]", "") + "»");
    }

    String after() {
      return call.replaceAll("[\\[\\]]", "").replace("KEY", "idempotencyKey");
    }

    @Override
    public String toString() {
      return library + " " + call;
    }
  }

  static Stream<Case> cases() {
    String keyed = "RequestOptions.builder().setIdempotencyKey(KEY).build()";
    String header = "customHeaders(Collections.singletonMap(\"x-idempotency-key\", KEY))";
    return Stream.of(
        stripe(
            "PaymentIntentService",
            "PaymentIntentCreateParams",
            "api.create(request[, " + keyed + "])"),
        stripe(
            "TransferReversalService",
            "TransferReversalCreateParams",
            "api.create(\"tr\", request[, " + keyed + "])"),
        stripe(
            "TransferReversalService",
            "TransferReversalCreateParams",
            "api.create(\"tr\", RequestOptions.builder()[.setIdempotencyKey(KEY)].build())"),
        adyen(
            "PaymentsApi",
            "PaymentRequest",
            "api.payments(request[, new RequestOptions().idempotencyKey(KEY)])"),
        adyen(
            "ModificationsApi",
            "PaymentRefundRequest",
            "api.refundCapturedPayment(\"psp\", request, new RequestOptions().wwwAuthenticateHeader(\"x\")[.idempotencyKey(KEY)])"),
        new Case(
            "PayPal",
            "com.paypal.sdk.controllers.PaymentsController",
            "com.paypal.sdk.models.*",
            "RefundRequest",
            "api.refundCapturedPayment(new RefundCapturedPaymentInput.Builder(\"id\", \"type\").body(request)[.paypalRequestId(KEY)].build())"),
        checkout("request.PaymentRequest", "api.requestPayment(request[, KEY])"),
        checkout("RefundRequest", "api.refundPayment(\"id\", request[, KEY])"),
        new Case(
            "GoCardless",
            "com.gocardless.services.PaymentService.PaymentCreateRequest",
            "java.util.List",
            "com.gocardless.GoCardlessClient",
            "request.payments().create().withAmount(100)[.withIdempotencyKey(KEY)].execute()"),
        mercadoPago("api.refund(1L, request[, MPRequestOptions.builder()." + header + ".build()])"),
        mercadoPago(
            "api.refund(1L, request, MPRequestOptions.builder().accessToken(\"t\")[."
                + header
                + "].build())"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void passesTheKey(Case each, @TempDir Path folder) throws Exception {
    MarkedSources sources =
        new MarkedSources().add("Shop.java", each.before().replace("for (", "«for» ("));
    Place send = sources.marks().get(1);
    String name = each.call().endsWith("execute()") ? "execute" : each.call().split("[.(]", 3)[1];

    sources.fix(
        send,
        new Repair.AddKey(sources.marks().get(0), send, each.library(), each.owner() + "#" + name));

    assertThat(sources.text("Shop.java")).contains(each.after());
    sources.assertCompileIn(folder);
  }

  private static Case stripe(String service, String params, String call) {
    return new Case(
        "stripe-java",
        "com.stripe.service." + service,
        "com.stripe.net.RequestOptions",
        "com.stripe.param." + params,
        call);
  }

  private static Case adyen(String api, String request, String call) {
    return new Case(
        "Adyen",
        "com.adyen.service.checkout." + api,
        "com.adyen.model.RequestOptions",
        "com.adyen.model.checkout." + request,
        call);
  }

  private static Case checkout(String request, String call) {
    return new Case(
        "Checkout.com",
        "com.checkout.payments.PaymentsClient",
        "java.util.List",
        "com.checkout.payments." + request,
        call);
  }

  private static Case mercadoPago(String call) {
    return new Case(
        "Mercado Pago",
        "com.mercadopago.client.payment.PaymentClient",
        "com.mercadopago.core.MPRequestOptions",
        "java.math.BigDecimal",
        call);
  }
}
