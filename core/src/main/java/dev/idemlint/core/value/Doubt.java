package dev.idemlint.core.value;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import org.jspecify.annotations.Nullable;

/**
 * Code that a run leaves out until something is seen to depend on it: one call, or the initialiser
 * of one field.
 *
 * @param changer if not null, the call matters only if this method changes that {@code operand}
 */
public record Doubt(Place place, String name, @Nullable MethodDef changer, int operand) {
  public Doubt(Place place, String name) {
    this(place, name, null, 0);
  }

  public Doubt ifItChanges(MethodDef target, int changed) {
    return new Doubt(place, name, target, changed);
  }

  /** The code itself, whatever it may change. */
  public Doubt code() {
    return changer == null ? this : new Doubt(place, name);
  }
}
