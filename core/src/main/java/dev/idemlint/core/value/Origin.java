package dev.idemlint.core.value;

/** Where a {@link Node} comes from. */
public enum Origin {
  /** An array, or an object of the program's own, made by {@code new}. */
  OBJECT,
  /** A library's object that was made in sight, such as a builder or a map. */
  BUILT,
  /** Computed from its parts. */
  DERIVED,
  FRESH,
  /** A calendar period. */
  PERIOD,
  /** A library's constant. */
  SYMBOL,
  /** An argument of the method where the run starts, or a property of one. */
  PARAMETER,
  /** The object where the run starts, a class's static state, or a field of either. */
  COMPONENT,
  /** What a collaborator gave back, or a property of that. */
  ANSWER,
  /** What a loop or a stream draws for one pass, or a property of that. */
  ITEM,
  /** The number of a pass. */
  COUNTER,
  /** The result of a call that was not entered, because nothing was known to depend on it. */
  SKIPPED,
  UNKNOWN,
  /** A value in its role as an idempotency key. */
  KEY;

  /** Whether a node's value is a function of its parts, so that freshness passes through. */
  public boolean isTransparent() {
    return this == OBJECT || this == BUILT || this == DERIVED || this == KEY;
  }

  /** Whether the object's properties were set out of sight. */
  public boolean isOutside() {
    return this == PARAMETER
        || this == COMPONENT
        || this == ANSWER
        || this == ITEM
        || this == SKIPPED
        || this == UNKNOWN;
  }
}
