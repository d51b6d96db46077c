package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fault.
 *
 * @param member the enclosing class and method, as {@code shop.Billing#charge}
 * @param message what is wrong and what it costs; its first sentence stands alone
 * @param remedy the change to make
 */
public record Finding(
    Rule rule,
    Place place,
    String member,
    String message,
    String remedy,
    List<Step> trace,
    @Nullable Repair repair) {
  public Finding with(String otherRemedy, @Nullable Repair otherRepair) {
    return new Finding(rule, place, member, message, otherRemedy, trace, otherRepair);
  }
}
