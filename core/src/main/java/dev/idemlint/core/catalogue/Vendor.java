package dev.idemlint.core.catalogue;

import java.util.List;

/**
 * What is known of a payment provider's keys.
 *
 * @param headers the key headers that it reads; empty if that is not established
 * @param compares whether it refuses a known key that comes with other parameters
 * @param keyless whether it offers no key at all
 * @param keyLength the longest key that it takes, or 0 if that is not known
 * @param keyLifetime how long it keeps a key, such as "24 hours", or empty if that is not known
 * @param interrupted what its SDK throws when its thread is interrupted; empty if that is not known
 */
public record Vendor(
    String name,
    List<String> headers,
    boolean compares,
    boolean keyless,
    int keyLength,
    String keyLifetime,
    List<String> interrupted) {

  /** A provider of which only the name is known. */
  public static Vendor named(String name) {
    return new Vendor(name, List.of(), false, false, 0, "", List.of());
  }

  static Vendor of(Entry entry) {
    return new Vendor(
        entry.text(Attribute.NAME),
        entry.texts(Attribute.HEADERS),
        entry.flag(Attribute.COMPARES),
        entry.flag(Attribute.KEYLESS),
        entry.number(Attribute.KEY_LENGTH, 0),
        entry.text(Attribute.KEY_LIFETIME),
        entry.texts(Attribute.INTERRUPTED));
  }

  /** Whether a key in that header may protect a request to this provider. */
  public boolean reads(String header) {
    return !keyless && (headers.isEmpty() || headers.stream().anyMatch(header::equalsIgnoreCase));
  }
}
