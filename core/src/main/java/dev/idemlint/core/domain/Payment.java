package dev.idemlint.core.domain;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Lesser;
import dev.idemlint.core.catalogue.Vendor;
import org.jspecify.annotations.Nullable;

/**
 * Which operation a request is, and so what a repeat of it costs.
 *
 * @param entry what the catalogue says of it, unless it is inferred or known only by its key
 * @param direct whether it moves money with nothing more from the payer
 * @param assumed whether it counts as moving money only because its parameters cannot be seen
 * @param target how {@code idemlint.toml} names it: as {@code Type#method}, or by its path
 */
public record Payment(
    Harm harm,
    Vendor vendor,
    @Nullable Entry entry,
    boolean direct,
    boolean assumed,
    String target) {
  public static final Vendor UNKNOWN_VENDOR = Vendor.named("");
  public static final Payment BY_KEY_ALONE =
      new Payment(Harm.NONE, UNKNOWN_VENDOR, null, false, false);

  /** What a repeat with no key does. */
  public enum Harm {
    MOVES_MONEY,
    SPARE_INTENT,
    REFUSED_REFUND,
    /** It is only inferred to be a payment, or its guard is not established. */
    SUSPECTED,
    /** It is listed, but the provider refuses a repeat by itself. */
    SAFE_BY_NATURE,
    /** It matters only when it carries a key. */
    NONE
  }

  public Payment(Harm harm, Vendor vendor, @Nullable Entry entry, boolean direct, boolean assumed) {
    this(harm, vendor, entry, direct, assumed, "");
  }

  public boolean isRefund() {
    return entry != null && entry.choice(Attribute.LESSER, Lesser.INTENT) == Lesser.REFUND;
  }

  public Payment at(String other) {
    return new Payment(harm, vendor, entry, direct, assumed, other);
  }

  public boolean has(Attribute flag) {
    return entry != null && entry.flag(flag);
  }

  /** Whether the catalogue names its references, which are otherwise guessed. */
  public boolean hasListedReferences() {
    return entry != null && entry.has(Attribute.REFERENCE);
  }

  public boolean isKeyless() {
    return vendor.keyless() || has(Attribute.KEYLESS);
  }

  public boolean isLesser() {
    return harm == Harm.SPARE_INTENT || harm == Harm.REFUSED_REFUND;
  }

  public Payment with(Harm other) {
    return new Payment(other, vendor, entry, direct, assumed, target);
  }
}
