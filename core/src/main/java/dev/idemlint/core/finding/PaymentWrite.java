package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;
import java.util.List;

/**
 * One payment operation, at the method that makes it, for the audit.
 *
 * @param provider empty if it is not known
 * @param inferred whether only its words say that it is a payment
 * @param key the worst that any caller gives it
 * @param reason where the key comes from, or why that is not known
 * @param claim the write that lets only one run get this far, or empty
 * @param repeatedBy what can run it again
 * @param trace the calls from this place down to the send
 */
public record PaymentWrite(
    Place place,
    String member,
    String provider,
    String operation,
    boolean inferred,
    KeyStatus key,
    String reason,
    String claim,
    List<Step> repeatedBy,
    List<Step> trace) {}
