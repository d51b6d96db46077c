package dev.idemlint.core.build;

/** A test that has not been written yet. Made by {@link Conditions}, and to be used once. */
@FunctionalInterface
public interface Condition {
  /** Writes the test. Every path through it ends at one of the two labels. */
  void branch(Label whenTrue, Label whenFalse);
}
