package dev.idemlint.core.catalogue;

/** When a fresh key from a header provider is a fault. Under a visible retry it always is. */
public enum ProviderPolicy {
  ALWAYS,
  UNLESS_GUARDED,
  ONLY_UNDER_RETRY
}
