package dev.idemlint.core.finding;

/** Where a payment write's key comes from, from the best to the worst. */
public enum KeyStatus {
  STABLE,
  UNKNOWN,
  FRESH,
  MISSING,
  SHARED
}
