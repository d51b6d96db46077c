package references;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.annotations.SerializedName;
import java.io.IOException;
import java.text.MessageFormat;
import java.util.Map;
import lombok.AllArgsConstructor;
import lombok.Getter;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** However a body is written, a reference in it is never taken as missing. */
class WrittenBodies {
  record Renamed(long amount, @JsonProperty("reference") String number) {}

  static class RenamedField {
    long amount;

    @SerializedName("reference")
    String number;
  }

  record Computed(long amount, String id) {
    public String getReference() {
      return "payout-" + id;
    }
  }

  record Bare(long amount, String number) {}

  private RestTemplate rest;

  private void send(Object body) {
    rest.postForObject("https://api.paystack.co/transfer", body, String.class);
  }

  private void renamed(Order order, String number) {
    send(new Renamed(order.cents(), number));
  }

  private void renamedField(Order order, String number) {
    RenamedField body = new RenamedField();
    body.amount = order.cents();
    body.number = number;
    send(body);
  }

  private void formatted(Order order, String number) {
    send(String.format("{\"amount\": %.2f, \"reference\": \"%s\"}", order.cents() / 100.0, number));
  }

  private void numbered(Order order, String number) {
    send(MessageFormat.format("reference={1}&amount={0}", order.cents(), number));
  }

  private void replaced(Order order, String number) {
    send("{\"amount\": 500, \"reference\": \"NUMBER\"}".replace("NUMBER", number));
  }

  private void inPieces(Order order, String number) {
    StringBuilder form = new StringBuilder("amount=").append(order.cents()).append('&');
    send(form.append("reference").append('=').append(7).append("-").append(number).toString());
  }

  @Retry
  void fresh(Order order) {
    renamed(order, Ids.next()); // expect: UnstableKeyInRetry
    renamedField(order, Ids.next()); // expect: UnstableKeyInRetry
    formatted(order, Ids.next()); // expect: UnstableKeyInRetry
    numbered(order, Ids.next()); // expect: UnstableKeyInRetry
    replaced(order, Ids.next()); // expect: UnstableKeyInRetry
    inPieces(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(Order order) {
    renamed(order, order.id() + "a");
    renamedField(order, order.id() + "b");
    formatted(order, order.id() + "c");
    numbered(order, order.id() + "d");
    replaced(order, order.id() + "e");
    inPieces(order, order.id() + "f");
  }

  @Retry
  void byAGetter(Order order) {
    send(new Computed(order.cents(), order.id()));
  }

  @Retry
  void underAnotherName(Order order) {
    send(new Bare(order.cents(), order.id())); // expect: MissingIdempotencyKey
  }

  @Retry
  void oneOfTwoTexts(Order order) {
    send("amount=" + order.cents() + "&reference=" + (order.rush() ? "rush" : order.id()));
  }

  @Retry
  void withMoreFromElsewhere(Order order, String more) {
    send("amount=" + order.cents() + "&" + more);
  }

  @Retry
  void withNothingMore(Order order) {
    send("amount=" + order.cents() + "&reason=wages"); // expect: MissingIdempotencyKey
  }

  private static final String CANCEL = "https://open-api.kakaopay.com/online/v1/payment/cancel";

  private ObjectMapper injected;

  @Retry
  void byAnInjectedMapper(Order order) throws IOException {
    String json = injected.writeValueAsString(Map.of("cancel_amount", order.cents()));
    rest.postForObject(CANCEL, json, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void byAnInjectedMapperFromElsewhere(Map<String, Object> fields) throws IOException {
    rest.postForObject(CANCEL, injected.writeValueAsString(fields), String.class);
  }

  @Getter
  @AllArgsConstructor
  static class Unsaved {
    private long amount;
    private transient String reference;
  }

  @Retry
  void inATransientField(Order order) throws IOException {
    send(injected.writeValueAsString(new Unsaved(order.cents(), order.id())));
  }

  @Retry
  void freshInATransientField(Order order) throws IOException {
    String fresh = Ids.next(); // expect: UnstableKeyInRetry
    send(injected.writeValueAsString(new Unsaved(order.cents(), fresh)));
  }
}
