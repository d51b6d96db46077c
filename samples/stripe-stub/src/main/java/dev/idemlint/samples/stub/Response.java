package dev.idemlint.samples.stub;

import com.google.gson.Gson;
import java.util.Map;

/** A status and a JSON body, in the form that Stripe gives them. */
record Response(int status, String body) {
  private static final Gson GSON = new Gson();

  static final Response UNKNOWN_URL =
      error(404, "invalid_request_error", "The stub knows only POST /v1/charges.");
  static final Response INVALID_AMOUNT =
      error(400, "invalid_request_error", "The amount must be from 1 to 99999999.");

  static Response to(Ledger.Entry entry) {
    return switch (entry.outcome()) {
      case CHARGED, REPLAYED -> charge(entry);
      case REFUSED ->
          error(400, "idempotency_error", "This key was first used with other parameters.");
      case IN_FLIGHT ->
          error(409, "idempotency_error", "Another request with this key is in progress.");
    };
  }

  private static Response charge(Ledger.Entry entry) {
    Map<String, Object> charge =
        Map.of(
            "object", "charge",
            "id", entry.chargeId(),
            "amount", entry.cents(),
            "description", entry.order(),
            "status", "succeeded");
    return new Response(200, GSON.toJson(charge));
  }

  private static Response error(int status, String type, String message) {
    return new Response(
        status, GSON.toJson(Map.of("error", Map.of("type", type, "message", message))));
  }
}
