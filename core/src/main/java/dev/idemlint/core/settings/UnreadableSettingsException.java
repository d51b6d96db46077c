package dev.idemlint.core.settings;

/** A configuration file is malformed, or past a limit. The message gives the cause. */
final class UnreadableSettingsException extends Exception {
  private static final long serialVersionUID = 1;

  UnreadableSettingsException(String cause) {
    super(cause);
  }
}
