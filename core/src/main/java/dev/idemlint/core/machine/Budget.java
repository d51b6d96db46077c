package dev.idemlint.core.machine;

/** The instructions that an analysis may execute, for one method and in all. */
public final class Budget {
  private static final int FOR_ONE_ROOT = 3_000_000;
  private static final int IN_ALL = 12_000_000;

  public static final String OVERALL = "the program needs more than " + IN_ALL + " steps";

  private int spent;
  private int limit;

  public void startRoot() {
    limit = spent + FOR_ONE_ROOT;
  }

  public boolean isSpent() {
    return spent > IN_ALL;
  }

  void spend() {
    if (++spent > limit) {
      throw new TooComplexException("more than " + FOR_ONE_ROOT + " steps");
    }
  }
}
