package dev.idemlint.core.machine;

/** A run has gone past one of the engine's limits. */
public final class TooComplexException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TooComplexException(String limit) {
    super(limit, null, false, false);
  }
}
