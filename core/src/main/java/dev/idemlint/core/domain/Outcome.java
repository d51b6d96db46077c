package dev.idemlint.core.domain;

/** How the last payment write of the current pass has ended, on the paths that lead to a point. */
public record Outcome(int bits) {
  public static final Outcome UNSENT = new Outcome(1);
  public static final Outcome RETURNED = new Outcome(2);

  /** Failed, perhaps after it was paid. */
  public static final Outcome FAILED = new Outcome(4);

  /** Failed in a way which proves that nothing was paid. */
  public static final Outcome UNPAID = new Outcome(8);

  /** Something else failed before a send was seen. */
  public static final Outcome INTERRUPTED = new Outcome(16);

  /** It was paid, and a later request failed. No kind of failure then proves anything. */
  public static final Outcome FAILED_LATER = new Outcome(32);

  private static final Outcome UNDECIDED = new Outcome(FAILED.bits | FAILED_LATER.bits);

  public Outcome or(Outcome other) {
    return (bits | other.bits) == bits ? this : new Outcome(bits | other.bits);
  }

  public Outcome and(Outcome other) {
    return new Outcome(bits & other.bits);
  }

  public boolean mayBe(Outcome other) {
    return (bits & other.bits) != 0;
  }

  public boolean isOnly(Outcome other) {
    return (bits & ~other.bits) == 0;
  }

  public boolean isBeforeSend() {
    return isOnly(UNSENT.or(INTERRUPTED));
  }

  /** Whether a send has failed, and never with a chance that it was paid. */
  public boolean isUnpaid() {
    return mayBe(UNPAID) && !mayBe(RETURNED.or(UNDECIDED));
  }

  public boolean isSurelyUnpaid() {
    return mayBe(UNPAID) && isOnly(UNPAID.or(INTERRUPTED));
  }

  /** Whether this is the handler of a failure that leaves it open whether the payment was made. */
  public boolean isUndecided() {
    return mayBe(UNDECIDED) && !mayBe(RETURNED);
  }

  public boolean mayHaveFailed() {
    return mayBe(UNDECIDED.or(UNPAID));
  }

  public Outcome replace(Outcome old, Outcome replacement) {
    return mayBe(old) ? new Outcome((bits & ~old.bits) | replacement.bits) : this;
  }

  /** The outcome once an exception has been caught. */
  public Outcome caught() {
    return replace(RETURNED, FAILED).replace(UNSENT, INTERRUPTED);
  }

  /** The outcome once something other than a payment has failed. */
  public Outcome interrupted() {
    return replace(RETURNED, FAILED_LATER).replace(UNSENT, INTERRUPTED);
  }

  /** The outcome once the failure is known to be one after which nothing was paid. */
  public Outcome provedUnpaid() {
    return replace(RETURNED.or(FAILED), UNPAID);
  }

  /** A callee's outcome, for a caller that had {@code before} at the call. */
  public Outcome after(Outcome before) {
    if (before.bits == UNSENT.bits) {
      return this;
    }
    int sent = bits & ~(UNSENT.bits | INTERRUPTED.bits);
    return new Outcome(
        sent
            | (mayBe(UNSENT) ? before.bits : 0)
            | (mayBe(INTERRUPTED) ? before.interrupted().bits : 0));
  }
}
