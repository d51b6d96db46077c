package dev.idemlint.scanner.report;

import dev.idemlint.core.finding.Severity;

/** The styles of text on a terminal. */
public enum Ink {
  RED("1;31"),
  YELLOW("1;33"),
  GREEN("1;32"),
  BLUE("1;34"),
  BOLD("1");

  private final String code;

  Ink(String code) {
    this.code = code;
  }

  static Ink of(Severity severity) {
    return severity == Severity.ERROR ? RED : YELLOW;
  }

  /** One line of text in this style, if colour is on. */
  public String paint(String text, ReportOptions options) {
    String line = Printable.line(text);
    return options.colour() ? "\033[" + code + "m" + line + "\033[0m" : line;
  }
}
