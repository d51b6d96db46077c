package dev.idemlint.scanner.baseline;

/** A fault that a baseline accepts and that is gone, with the number of its copies that are. */
public record StaleEntry(FaultIdentity fault, int count) {}
