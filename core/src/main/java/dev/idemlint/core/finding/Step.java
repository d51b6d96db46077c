package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;

/** One line of a trace. */
public record Step(Place place, String message, Topic topic) {
  /** What a step shows. Together, the key's source and the send tell one fault from another. */
  public enum Topic {
    /** The value that the key comes from is made here. */
    SOURCE,
    /** The value is set as the key here. */
    KEY,
    SEND,
    OTHER
  }

  public Step(Place place, String message) {
    this(place, message, Topic.OTHER);
  }
}
