package dev.idemlint.samples.shop;

import com.stripe.param.ChargeCreateParams;

/** One intended payment. However often its code runs, the customer must be charged once. */
public record Order(String id, String customer, long cents) {
  public ChargeCreateParams toCharge() {
    return ChargeCreateParams.builder()
        .setDescription(id)
        .setCustomer(customer)
        .setAmount(cents)
        .setCurrency("usd")
        .build();
  }
}
