package dev.idemlint.core.finding;

import java.util.Locale;

/** The rules, with the one source of each one's name, default severity and summary. */
public enum Rule {
  UNSTABLE_KEY_IN_RETRY(
      "UnstableKeyInRetry", Severity.ERROR, "An idempotency key is made again on each retry."),
  UNSTABLE_KEY_IN_RETRY_LOOP(
      "UnstableKeyInRetryLoop",
      Severity.ERROR,
      "An idempotency key is made again on each pass of a retry loop."),
  UNSTABLE_KEY_IN_FORK(
      "UnstableKeyInFork",
      Severity.ERROR,
      "Concurrent attempts at one payment each make their own idempotency key."),
  UNSTABLE_KEY_IN_SCHEDULE(
      "UnstableKeyInSchedule",
      Severity.ERROR,
      "Each replica and re-run of a job makes its own idempotency key."),
  UNSTABLE_KEY_IN_LISTENER(
      "UnstableKeyInListener",
      Severity.ERROR,
      "Each delivery of a message makes its own idempotency key."),
  UNSTABLE_KEY_IN_HEADER_PROVIDER(
      "UnstableKeyInHeaderProvider",
      Severity.ERROR,
      "A header provider makes a new idempotency key for each request."),
  UNSTABLE_KEY_IN_BATCH(
      "UnstableKeyInBatch",
      Severity.WARNING,
      "A batch makes a new idempotency key for each item, so running it again pays twice."),
  MISSING_IDEMPOTENCY_KEY(
      "MissingIdempotencyKey", Severity.ERROR, "A payment that can repeat has no idempotency key."),
  SHARED_IDEMPOTENCY_KEY(
      "SharedIdempotencyKey", Severity.ERROR, "Different payments share one idempotency key."),
  RESEND_AFTER_UNKNOWN_OUTCOME(
      "ResendAfterUnknownOutcome",
      Severity.ERROR,
      "A handler pays again after a failure that leaves the first payment's outcome unknown."),
  IGNORED_IDEMPOTENCY_KEY(
      "IgnoredIdempotencyKey", Severity.ERROR, "The caller's idempotency key is thrown away."),
  RETRY_ON_TIMEOUT(
      "RetryOnTimeout",
      Severity.ERROR,
      "A payment that timed out is retried while it may still be in flight."),
  CHARGE_BEFORE_VERSIONED_WRITE(
      "ChargeBeforeVersionedWrite",
      Severity.ERROR,
      "A version conflict retries a payment that has already succeeded."),
  UNGUARDED_PAYMENT(
      "UnguardedPayment",
      Severity.WARNING,
      "An endpoint pays with no lasting key and no claim, so a second request pays again."),
  SUSPECTED_DOUBLE_PAYMENT(
      "SuspectedDoublePayment",
      Severity.WARNING,
      "A request that looks like a payment can repeat, and has no stable reference."),
  DUPLICATE_REQUEST(
      "DuplicateRequest",
      Severity.WARNING,
      "An unconfirmed intent or a full refund can repeat, and has no idempotency key."),
  REQUEST_CHANGES_UNDER_KEY(
      "RequestChangesUnderKey",
      Severity.WARNING,
      "A request changes between attempts while its idempotency key stays the same."),
  REPEATED_CREDIT(
      "RepeatedCredit",
      Severity.WARNING,
      "A webhook adds an event's amount again each time that the event is delivered."),
  FRAGILE_RETRY(
      "FragileRetry", Severity.WARNING, "A retry is safe only through a framework detail.");

  private final String id;
  private final Severity defaultSeverity;
  private final String summary;

  Rule(String id, Severity defaultSeverity, String summary) {
    this.id = id;
    this.defaultSeverity = defaultSeverity;
    this.summary = summary;
  }

  /** The published name, as used in reports, configuration and {@code @SuppressWarnings}. */
  public String id() {
    return id;
  }

  public Severity defaultSeverity() {
    return defaultSeverity;
  }

  public String summary() {
    return summary;
  }

  /** The rule's section of the manual. */
  public String link() {
    return "rules.md#" + id.toLowerCase(Locale.ROOT);
  }
}
