package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Place;

/** A call, or the initialiser of a field, that a method's analysis may leave out. */
public record CallSite(Place place, String name) {}
