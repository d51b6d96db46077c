package dev.idemlint.acceptance.generated;

import dev.idemlint.core.finding.Rule;

/** What is wrong with a program's key, by a run or by a finding. */
public enum Verdict {
  /** One order was charged twice, under two keys. */
  UNSTABLE,
  /** One order was charged twice, with no key. */
  MISSING,
  /** Two orders had one key. */
  SHARED,
  /** A rule that no generated program deserves. */
  OTHER;

  static Verdict of(String rule) {
    if (rule.equals(Rule.MISSING_IDEMPOTENCY_KEY.id())) {
      return MISSING;
    }
    if (rule.equals(Rule.SHARED_IDEMPOTENCY_KEY.id())) {
      return SHARED;
    }
    if (rule.equals(Rule.RESEND_AFTER_UNKNOWN_OUTCOME.id())) {
      return UNSTABLE;
    }
    boolean batch = rule.equals(Rule.UNSTABLE_KEY_IN_BATCH.id());
    return rule.startsWith("UnstableKeyIn") && !batch ? UNSTABLE : OTHER;
  }
}
