package dev.idemlint.core.catalogue;

/** Where a header call has its names and values. */
public enum HeaderLayout {
  /** A name and then its values. */
  PAIR,
  /** Names and values in turn. */
  PAIRS,
  /** A map or a header object. */
  ALL,
  /** A name and a value, kept only if the header has none. */
  IF_ABSENT
}
