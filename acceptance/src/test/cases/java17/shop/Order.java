package shop;

import com.stripe.param.ChargeCreateParams;
import java.util.Map;

/** One operation: what is to be paid, once. */
public record Order(String id, long cents, String customer, boolean rush) {
  public ChargeCreateParams params() {
    return ChargeCreateParams.builder()
        .setAmount(cents)
        .setCurrency("eur")
        .setCustomer(customer)
        .build();
  }

  public Map<String, Object> fields() {
    return Map.of("amount", cents, "currency", "eur", "customer", customer);
  }

  public String json() {
    return "{\"order\":\"" + id + "\",\"amount\":" + cents + "}";
  }
}
