package dev.idemlint.core.machine;

/** A method goes past one of the engine's limits. The message says which, as a clause. */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public LimitException(String clause) {
    super(clause, null, false, false);
  }
}
