package http;

import com.alibaba.fastjson2.JSONObject;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.gson.Gson;
import com.google.gson.annotations.SerializedName;
import io.vertx.core.json.JsonObject;
import lombok.With;
import org.springframework.retry.annotation.Retryable;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** Keys that show only in the body as it is sent, and not where they are set. */
class KeysInWholeBodies {
  private static final String PAYMENTS = "https://connect.squareup.com/v2/payments";

  record Renamed(@JsonProperty("idempotency_key") String token, String note, long amount) {}

  @With
  record Copied(String idempotencyKey, long amount) {}

  static class Serialised {
    @SerializedName("idempotency_key")
    String token;

    long amount;
  }

  RestTemplate rest;

  @Retryable
  void freshElsewhere(Order order) {
    Renamed body = new Renamed(Ids.next(), "", order.cents()); // expect: UnstableKeyInRetry
    rest.postForObject("https://example.com/things", body, String.class);
  }

  @Retryable
  void freshBesideTheKey(Order order) {
    Renamed body = new Renamed(order.id(), Ids.next(), order.cents());
    rest.postForObject("https://example.com/things", body, String.class);
  }

  @Retryable
  void freshRenamed(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    rest.postForObject(PAYMENTS, new Renamed(key, "", order.cents()), String.class);
  }

  @Retryable
  void stableRenamed(Order order, String key) {
    rest.postForObject(PAYMENTS, new Renamed(key, "", order.cents()), String.class);
  }

  @Retryable
  void freshSerialised(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    Serialised body = new Serialised();
    body.token = key;
    body.amount = order.cents();
    rest.postForObject(PAYMENTS, new Gson().toJson(body), String.class);
  }

  @Retryable
  void stableSerialised(Order order, String key) {
    Serialised body = new Serialised();
    body.token = key;
    body.amount = order.cents();
    rest.postForObject(PAYMENTS, new Gson().toJson(body), String.class);
  }

  @Retryable
  void freshAppended(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    StringBuilder body = new StringBuilder("{\"amount\":").append(order.cents());
    body.append(",\"idempotency_key\":\"").append(key).append("\"}");
    rest.postForObject(PAYMENTS, body.toString(), String.class);
  }

  @Retryable
  void stableAppended(Order order, String key) {
    StringBuilder body = new StringBuilder("{\"amount\":").append(order.cents());
    body.append(",\"idempotency_key\":\"").append(key).append("\"}");
    rest.postForObject(PAYMENTS, body.toString(), String.class);
  }

  @Retryable
  void freshCopied(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    Copied body = new Copied(null, order.cents()).withIdempotencyKey(key);
    rest.postForObject(PAYMENTS, body, String.class);
  }

  @Retryable
  void stableCopied(Order order, String key) {
    Copied body = new Copied(null, order.cents()).withIdempotencyKey(key);
    rest.postForObject(PAYMENTS, body, String.class);
  }

  @Retryable
  void freshTree(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    JsonObject body = new JsonObject().put("idempotency_key", key).put("amount", order.cents());
    rest.postForObject(PAYMENTS, body.encode(), String.class);
  }

  @Retryable
  void stableTree(Order order, String key) {
    JsonObject body = new JsonObject().put("idempotency_key", key).put("amount", order.cents());
    rest.postForObject(PAYMENTS, body.encode(), String.class);
  }

  @Retryable
  void freshPairs(Order order) {
    String key = Ids.next(); // expect: UnstableKeyInRetry
    JSONObject body = JSONObject.of("idempotency_key", key, "amount", order.cents());
    rest.postForObject(PAYMENTS, body, String.class);
  }

  @Retryable
  void stablePairs(Order order, String key) {
    JSONObject body = JSONObject.of("idempotency_key", key, "amount", order.cents());
    rest.postForObject(PAYMENTS, body, String.class);
  }
}
