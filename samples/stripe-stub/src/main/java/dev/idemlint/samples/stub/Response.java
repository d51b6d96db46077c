package dev.idemlint.samples.stub;

import com.google.gson.Gson;
import java.util.Map;

/** A status and a JSON body, in the form that Stripe gives them. */
record Response(int status, String body) {
  private static final Gson GSON = new Gson();

  static final Response UNKNOWN_URL =
      error(404, "invalid_request_error", "The stub knows only POST /v1/charges and full refunds.");
  static final Response INVALID_AMOUNT =
      error(400, "invalid_request_error", "The amount must be from 1 to 99999999.");

  /** The answer to a request that creates this kind of object, a charge or a refund. */
  static Response to(Ledger.Entry entry, String kind) {
    return switch (entry.outcome()) {
      case CHARGED, REFUNDED, REPLAYED -> created(entry, kind);
      case ALREADY_REFUNDED ->
          error(400, "invalid_request_error", "The charge has already been refunded.");
      case REFUSED ->
          error(400, "idempotency_error", "This key was first used with other parameters.");
      case IN_FLIGHT ->
          error(409, "idempotency_error", "Another request with this key is in progress.");
    };
  }

  private static Response created(Ledger.Entry entry, String kind) {
    Map<String, Object> created =
        Map.of(
            "object", kind,
            "id", entry.chargeId(),
            "amount", entry.cents(),
            "description", entry.order(),
            "status", "succeeded");
    return new Response(200, GSON.toJson(created));
  }

  private static Response error(int status, String type, String message) {
    return new Response(
        status, GSON.toJson(Map.of("error", Map.of("type", type, "message", message))));
  }
}
