package dev.idemlint.core.domain;

/**
 * A write that can fail on a stale version.
 *
 * @param operation the method's name, or empty for a commit
 * @param after the sends that may come before it
 */
public record VersionedWrite(Point point, String operation, Numbers after) {}
