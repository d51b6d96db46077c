package dev.idemlint.core.config;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Severity;

/** A finding that is shown, with the severity that the project gives it. */
public record Reported(Finding finding, Severity severity) {}
