package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;

/** The kind of edit that would end a finding. Whether the source allows it is decided later. */
public sealed interface Repair {
  /**
   * Evaluate the finding's expression once, before the code that repeats.
   *
   * @param repeat the head of the loop, or the lambda or anonymous class that runs again
   */
  record Hoist(Place repeat) implements Repair {}

  /** Add an exception class to an attribute of the annotation that the finding points at. */
  record AddException(String attribute, String exceptionType) implements Repair {}
}
