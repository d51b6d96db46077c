package dev.idemlint.core.build;

/** A Java pattern or a constant {@code case} label. Made by {@link BranchTests}. */
@FunctionalInterface
public interface Pattern {
  /** Tests the value, and on success assigns the pattern's variables. */
  BranchTest matches(int value);
}
