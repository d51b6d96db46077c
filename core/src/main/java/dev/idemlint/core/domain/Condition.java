package dev.idemlint.core.domain;

import java.util.List;

/** A boolean that tells something of another value when it is tested. */
public final class Condition extends Value {
  /** What is asked of the subject. */
  public enum Test {
    NOT_NULL,
    /** Not empty or blank, or found in a container or a store. */
    NOT_EMPTY,
    TRUE,
    /** The last send failed in a way which proves that nothing was paid. */
    UNPAID,
    /** A transaction is under way. */
    IN_TRANSACTION,
    /** No test in the code: the path has passed the call that gave the subject, such as a claim. */
    PASSED
  }

  private final Value subject;
  private final Test test;
  private final boolean holdsWhenTrue;

  public Condition(Value subject, Test test, boolean holdsWhenTrue) {
    super(List.of(subject), digestOf(subject));
    this.subject = subject;
    this.test = test;
    this.holdsWhenTrue = holdsWhenTrue;
  }

  private static Digest digestOf(Value subject) {
    Digest of = Digest.of(3, List.of(subject));
    return new Digest(Digest.unique(), of.loose(), 0, of.weight(), of.fromInput(), of.marks());
  }

  public Value subject() {
    return subject;
  }

  public Test test() {
    return test;
  }

  public boolean holdsWhenTrue() {
    return holdsWhenTrue;
  }
}
