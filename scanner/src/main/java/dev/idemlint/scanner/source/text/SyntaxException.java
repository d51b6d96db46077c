package dev.idemlint.scanner.source.text;

/** Source that cannot be read as Java. The message says where and why. */
public final class SyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  SyntaxException(int line, String cause) {
    super("line " + line + ": " + cause, null, false, false);
  }
}
