package dev.idemlint.samples.stub;

/** What Stripe does with a request to create a charge or a refund. */
public enum Outcome {
  /** The key is new, or there is none: money moves. */
  CHARGED,
  /** The same for a full refund: the money goes back. */
  REFUNDED,
  /** A full refund under a new key, of a charge that has been refunded: status 400. */
  ALREADY_REFUNDED,
  /** The key and the parameters are known: the first answer is given again. */
  REPLAYED,
  /** The key is known with other parameters: status 400. */
  REFUSED,
  /** A request with this key is still being processed: status 409. */
  IN_FLIGHT
}
