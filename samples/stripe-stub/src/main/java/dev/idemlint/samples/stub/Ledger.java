package dev.idemlint.samples.stub;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every request that the stub has received, oldest first. */
public record Ledger(List<Entry> entries) {
  /**
   * One request.
   *
   * @param order the charge's description, which the samples set to the order's id
   * @param chargeId the charge that this request made, or that its key already stood for
   */
  public record Entry(
      @Nullable String key,
      String order,
      long cents,
      Outcome outcome,
      String chargeId,
      boolean responseLost) {}

  public Ledger {
    entries = List.copyOf(entries);
  }

  public List<Outcome> outcomes() {
    return entries.stream().map(Entry::outcome).toList();
  }

  /** The requests that moved money. */
  public List<Entry> charges() {
    return entries.stream().filter(entry -> entry.outcome() == Outcome.CHARGED).toList();
  }

  /** The order of each charge. One that is named twice was paid twice. */
  public List<String> chargedOrders() {
    return charges().stream().map(Entry::order).toList();
  }

  public long centsCharged() {
    return charges().stream().mapToLong(Entry::cents).sum();
  }
}
