package dev.idemlint.core.build;

/** Code is past a stated limit of size or nesting. The message names the limit. */
public final class CodeTooLargeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CodeTooLargeException(String message) {
    super(message);
  }
}
