package dev.idemlint.core.domain;

/** The outcome of one test of one value. */
public record Fact(Value subject, Condition.Test test, boolean holds) {
  /**
   * Says that no run takes the path, since a callee's test has come out otherwise in its caller.
   */
  public static Fact rulingOut(Value subject) {
    return new Fact(subject, Condition.Test.PASSED, false);
  }

  public boolean isRuledOut() {
    return test == Condition.Test.PASSED && !holds;
  }

  public boolean isAbsence() {
    return !holds && isAboutPresence();
  }

  public boolean isAboutPresence() {
    return test == Condition.Test.NOT_NULL || test == Condition.Test.NOT_EMPTY;
  }

  /** Whether two values were found to be equal. They are the subject's parts. */
  public boolean isEquality() {
    return holds && subject instanceof Node node && node.is(Mark.EQUALITY);
  }

  /** Whether it may show a claim, a locked row, a look-up at the provider or a handler's class. */
  public boolean mayShowGuard() {
    return subject.isInfluencedBy(Mark.CLAIM)
        || subject.isInfluencedBy(Mark.LOCKED)
        || subject.isInfluencedBy(Mark.LOOK_UP)
        || subject.isInfluencedBy(Mark.SELECTION);
  }

  /** Whether it is worth keeping with the option that its path has chosen. */
  public boolean tellsPathsApart() {
    return test == Condition.Test.UNPAID || mayShowGuard();
  }

  /** Null and empty are two ways to be absent, and a join of them is still an absence. */
  Fact generalised() {
    return isAbsence() ? new Fact(subject, Condition.Test.NOT_EMPTY, false) : this;
  }
}
