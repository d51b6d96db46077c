package dev.idemlint.core.build;

/** A test that has not been written yet. Made by {@link BranchTests}, and to be used once. */
@FunctionalInterface
public interface BranchTest {
  /** Writes the test. Every path through it ends at one of the two labels. */
  void branch(Label whenTrue, Label whenFalse);
}
