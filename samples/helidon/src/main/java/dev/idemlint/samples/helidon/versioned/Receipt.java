package dev.idemlint.samples.helidon.versioned;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** The shop's record of a charge. */
@Entity
public class Receipt {
  @Id private String billId;
  private String chargeId;

  @SuppressWarnings("NullAway.Init") // Hibernate sets the fields.
  protected Receipt() {}

  public Receipt(String billId, String chargeId) {
    this.billId = billId;
    this.chargeId = chargeId;
  }

  public String billId() {
    return billId;
  }

  public String chargeId() {
    return chargeId;
  }
}
