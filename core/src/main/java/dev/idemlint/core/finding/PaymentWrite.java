package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;
import java.util.List;

/**
 * One place that sends a payment, for the audit.
 *
 * @param key the worst that any caller gives it
 * @param reason where the key comes from, or why that is not known
 * @param repeatedBy what can run it again
 */
public record PaymentWrite(
    Place place,
    String member,
    String operation,
    KeyStatus key,
    String reason,
    List<Step> repeatedBy) {}
