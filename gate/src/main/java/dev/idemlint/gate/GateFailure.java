package dev.idemlint.gate;

import dev.idemlint.gate.api.GateOutcome.Ending;

/** Why the build fails. Its message is complete and ready to show. */
final class GateFailure extends Exception {
  private static final long serialVersionUID = 1;

  private final Ending ending;

  GateFailure(Ending ending, String reason) {
    super(reason);
    this.ending = ending;
  }

  static GateFailure notDone(String reason) {
    return new GateFailure(Ending.NOT_DONE, reason);
  }

  Ending ending() {
    return ending;
  }
}
