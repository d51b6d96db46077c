package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;

/** One line of a finding's trace. */
public record Step(Place place, String message) {}
