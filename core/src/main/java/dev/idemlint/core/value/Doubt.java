package dev.idemlint.core.value;

import dev.idemlint.core.ir.Place;

/**
 * Code that a run leaves out until something is seen to depend on it: one call, or the initialiser
 * of one field.
 */
public record Doubt(Place place, String name) {}
