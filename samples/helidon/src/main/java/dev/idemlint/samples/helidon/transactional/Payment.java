package dev.idemlint.samples.helidon.transactional;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** The payment of one order, with the key that it is sent under. */
@Entity
public class Payment {
  @Id private String orderId;
  private String idempotencyKey;
  private @Nullable String chargeId;

  @SuppressWarnings("NullAway.Init") // Hibernate sets the fields.
  protected Payment() {}

  public Payment(String orderId, String idempotencyKey) {
    this.orderId = orderId;
    this.idempotencyKey = idempotencyKey;
  }

  public String orderId() {
    return orderId;
  }

  public String key() {
    return idempotencyKey;
  }

  public @Nullable String chargeId() {
    return chargeId;
  }

  public void settle(String chargeId) {
    this.chargeId = chargeId;
  }
}
