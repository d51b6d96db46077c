package dev.idemlint.core.value;

import java.util.List;

/** A boolean that tells something of another value when it is tested. */
public final class Condition implements Value {
  /** What is asked of the subject. */
  public enum Test {
    NOT_NULL,
    /** Not empty or blank, or found in a container or a store. */
    NOT_EMPTY,
    TRUE,
    /** The last send failed in a way which proves that nothing was paid. */
    UNPAID
  }

  private final Value subject;
  private final Test test;
  private final boolean holdsWhenTrue;

  public Condition(Value subject, Test test, boolean holdsWhenTrue) {
    this.subject = subject;
    this.test = test;
    this.holdsWhenTrue = holdsWhenTrue;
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

  @Override
  public List<Value> parts() {
    return List.of(subject);
  }
}
