package dev.idemlint.gate.api;

import java.io.Serializable;
import java.util.List;

/**
 * How a run of the gate ended.
 *
 * @param reason why the build fails, or empty if it passes
 */
public record GateOutcome(List<LogLine> log, Ending ending, String reason) implements Serializable {
  public enum Ending {
    PASSED,
    /** The code was analysed, and has findings that fail the build. */
    FINDINGS,
    /** An option is wrong, or not all of the job could be done. */
    NOT_DONE
  }

  public enum LogLevel {
    INFO,
    WARNING,
    ERROR
  }

  public record LogLine(LogLevel level, String text) implements Serializable {}
}
