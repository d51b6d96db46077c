package dev.idemlint.core.domain;

/** A call, or the initialiser of a field, that a method's analysis may leave out. */
public record CallSite(Place place, String name) {}
