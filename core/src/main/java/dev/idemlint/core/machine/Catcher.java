package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import org.jspecify.annotations.Nullable;

/** Takes exceptions from the code that runs under it. */
public interface Catcher {
  /**
   * Takes note of a failure in that state.
   *
   * @param exception what is thrown, or null for whatever a library may throw
   * @return whether the exception surely goes no further
   */
  boolean catches(@Nullable Value exception, State state);

  /** Whether one of its handlers names an exception with that role. */
  default boolean names(Role role) {
    return false;
  }
}
