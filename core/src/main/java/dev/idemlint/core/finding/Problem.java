package dev.idemlint.core.finding;

/**
 * Code that could not be analysed.
 *
 * @param message the cause, and how to go on
 * @param matters whether a finding could be hidden by it, so that the run must not pass as clean
 */
public record Problem(String path, String message, boolean matters) {}
