package dev.idemlint.cli;

/** The command cannot do what it was asked. The message is one line that says how to go on. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
