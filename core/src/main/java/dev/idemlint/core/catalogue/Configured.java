package dev.idemlint.core.catalogue;

/** What a {@code [[setting]]} entry's keys decide. */
public enum Configured {
  /** Whether a retry of the same library is on, and what it retries on. */
  RETRY,
  /** Whether a declarative client sends a POST again by itself. */
  RESEND,
  /** Whether a job or a listener repeats at all. One that says on wins over any that says off. */
  TRIGGER,
  /** A declarative client's base URL. */
  URL,
  /** That a function bean is given a broker's messages. */
  BINDING,
  /** Its names are the configuration files, without extension, the weakest first. */
  FILES,
  /**
   * Its names are the keys whose values name further files, as its annotations do for their class.
   */
  IMPORT,
  /** Its names are the keys that limit their document to some profiles. */
  ONLY_IN_PROFILE,
  /** Its names are the keys that switch further profiles on, {@code <name>} being an active one. */
  MORE_PROFILES
}
