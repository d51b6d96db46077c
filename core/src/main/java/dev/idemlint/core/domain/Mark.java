package dev.idemlint.core.domain;

/** Something known of a {@link Node}. */
public enum Mark {
  /** Never null. */
  NOT_NULL,
  /** Never null or empty. */
  PRESENT,
  /** A copy of its first part with all that this held at the time. */
  SNAPSHOT,
  /** The answer to a payment write. */
  REPLY,
  /** The provider's answer to a question about payments. */
  LOOK_UP,
  /** The answer of a database or cache. */
  STORED,
  /** The result of a write that only one run can win. */
  CLAIM,
  /** A row that was read under a lock. */
  LOCKED,
  /** The messages of one poll of a broker, which can come again. */
  POLLED,
  /** A payment provider's event, which a webhook has verified or parsed. */
  EVENT,
  /** The next thing that an iterator, queue or cursor gave. */
  DRAWN,
  /** The exception that a handler has caught. */
  CAUGHT,
  /** Whether its two parts are equal. */
  EQUALITY,
  /** The sum of its parts. */
  SUM,
  /** A calendar period that changes every day. */
  DAILY,
  /** A URL whose parts are joined by slashes. */
  PATH,
  /** An HTTP request in the making, which a client has handed out. */
  DRAFT,
  /** A library's builder. */
  BUILDER,
  /** What a builder's {@code build} gave. */
  FINISHED,
  /** A map, list or cell whose entries are all in its slots. */
  CONTAINER,
  /** Made before any payment, as a singleton or by an initialiser. All summaries share it. */
  LONG_LIVED,
  /** Made once for the whole application. */
  APPLICATION_WIDE,
  ENUM_CONSTANT,

  /** What an object of unknown class says that it is for. */
  SELECTION,

  /** What a skipped call may have written to an object. */
  CHANGE,
  /** An input of which only the declared type is given, since the callee has not needed more. */
  VAGUE,
  /** An input that is a constant, which the caller can be asked for. */
  CONSTANT_INPUT,
  /** An input whose parts the caller can be asked for. */
  HAS_PARTS,
  /** An input whose slots the caller can be asked for. */
  HAS_SLOTS,
  /** An input that was made from several values, none of which stands for it. */
  COMPOUND,
  /** An input with a fresh value somewhere in its slots. */
  HOLDS_FRESH,
  /** An input that holds a key, a payment's URL or a function that sends. */
  LEADS_TO_SEND
}
