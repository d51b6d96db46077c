package dev.idemlint.core.domain;

/** Where a {@link Node} comes from. */
public enum Origin {
  /** An array, or an object of the program's own, made by {@code new}. */
  OBJECT,
  /** A library's object that was made in sight, such as a builder or a map. */
  BUILT,
  /** Computed from its parts. */
  DERIVED,
  /** A lambda, whose parts are what it captures, or a function that a library has wrapped. */
  FUNCTION,
  /** A reactive stage that has been assembled from its parts, and runs on subscription. */
  PUBLISHER,
  /** New each time. Its part, if it has one, is the counter or generator that it comes from. */
  FRESH,
  /** A calendar period. */
  PERIOD,
  /** A library's constant. */
  SYMBOL,
  /** An argument of which nothing is known, or a property of one. */
  PARAMETER,
  /** An object that a framework made, a class's static state, or a field of either. */
  COMPONENT,
  /** What a collaborator gave back, or a property of that. */
  ANSWER,
  /** What a loop or a stream draws for one pass, or a property of that. */
  ITEM,
  /** The number of a pass. */
  COUNTER,
  /** What a call that has not been entered gave, or may have written. */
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
