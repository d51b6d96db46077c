package dev.idemlint.core.machine;

/** How much of a value must be worked out, in the calls that were skipped and in the callers. */
public enum Demand {
  /** Which object it is, and what that holds. */
  ITSELF,
  /** The same for a client or a part of a request, which earlier calls are not taken to change. */
  STRUCTURE,
  /** All that it is computed from, as for a key. */
  WHOLE,
  /** The constants that it is put together from, as for a URL. */
  TEXT,
  /** Only whether something fresh goes into it. */
  FRESHNESS;

  /** Whether what the value is computed from counts too. */
  public boolean isDeep() {
    return this != ITSELF && this != STRUCTURE;
  }

  /** Whether skipped calls that were given an object from elsewhere must be entered. */
  boolean followsChanges() {
    return this == ITSELF || this == WHOLE;
  }

  /** What is needed of the object that the value was read from. */
  Demand ofOwner() {
    return this == WHOLE ? ITSELF : this == TEXT ? STRUCTURE : this;
  }
}
