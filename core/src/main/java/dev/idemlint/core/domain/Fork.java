package dev.idemlint.core.domain;

/**
 * A task that has been started.
 *
 * @param future stands for its result
 * @param after the forks that may have been started before it
 */
public record Fork(Scope scope, Value future, Numbers after) {}
