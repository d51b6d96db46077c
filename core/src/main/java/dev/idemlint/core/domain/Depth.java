package dev.idemlint.core.domain;

/** How much of what a method calls its summary accounts for. Each includes those before it. */
public enum Depth {
  SKIPPED,
  /** The calls that lead to a send, and those that a key or a request depends on. */
  SENDS,
  /** Also those that its result and the tests before its sends depend on. */
  VALUES,
  /** Also those that may change what it was given. */
  WRITES,
  /** Also each call in its own body, since any may claim a row or store a key. */
  NEAR,
  /**
   * Also each call in those. Calls on the way to a send are entered as fully as the method itself.
   */
  ALL;

  /**
   * How far a method at this depth enters a call that leads to no send, if nothing asks for more.
   */
  public Depth below() {
    return this == ALL ? NEAR : this == NEAR ? WRITES : SKIPPED;
  }

  public boolean covers(Depth other) {
    return compareTo(other) >= 0;
  }

  public Depth atLeast(Depth other) {
    return covers(other) ? this : other;
  }

  public Depth next() {
    return switch (this) {
      case SKIPPED -> SENDS;
      case SENDS -> VALUES;
      case VALUES -> WRITES;
      case WRITES -> NEAR;
      case NEAR, ALL -> ALL;
    };
  }
}
