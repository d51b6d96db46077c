package dev.idemlint.core.finding;

import java.util.Locale;

/** What a finding does to a build. */
public enum Severity {
  OFF,
  WARNING,
  ERROR;

  /** The name in reports and configuration. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
