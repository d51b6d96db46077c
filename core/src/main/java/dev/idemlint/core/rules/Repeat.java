package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Rule;

/** How a scope repeats a send, once its evidence has been weighed. */
enum Repeat {
  RETRY(Rule.UNSTABLE_KEY_IN_RETRY, "attempt"),
  RETRY_LOOP(Rule.UNSTABLE_KEY_IN_RETRY_LOOP, "attempt"),
  FORK(Rule.UNSTABLE_KEY_IN_FORK, "fork"),
  SCHEDULE(Rule.UNSTABLE_KEY_IN_SCHEDULE, "run"),
  LISTENER(Rule.UNSTABLE_KEY_IN_LISTENER, "delivery"),
  BATCH(Rule.UNSTABLE_KEY_IN_BATCH, "run"),
  /** An endpoint, a tool or an event listener, which nothing in the program repeats. */
  REQUEST(Rule.UNGUARDED_PAYMENT, "request");

  private final Rule rule;
  private final String unit;

  Repeat(Rule rule, String unit) {
    this.rule = rule;
    this.unit = unit;
  }

  /** The rule that reports an unstable key in it. */
  Rule rule() {
    return rule;
  }

  /** What one execution is called. */
  String unit() {
    return unit;
  }

  boolean isRetry() {
    return this == RETRY || this == RETRY_LOOP;
  }

  /** Whether the code itself sends one operation again. */
  boolean isCertain() {
    return this != BATCH && this != REQUEST;
  }

  /** Whether the next execution has another heap, so that only storage remembers. */
  boolean forgets() {
    return !isRetry() && this != FORK;
  }
}
