package dev.idemlint.core.catalogue;

/** What a retry annotation repeats when its method returns a publisher that fails. */
public enum PublisherRetry {
  BODY,
  /** The subscription only. */
  RESUBSCRIBE,
  /** The subscription, and the body too if the body itself throws. */
  RESUBSCRIBE_OR_BODY,
  /** Only a body that throws; a failed subscription is not retried. */
  NONE
}
