package dev.idemlint.core.machine;

import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import org.jspecify.annotations.Nullable;

/** Gathers the states in which the code under it fails, and lets the failures go on. */
public final class Failures implements Catcher {
  private final Machine machine;
  private @Nullable State state;

  public Failures(Machine machine) {
    this.machine = machine;
  }

  /** Null if nothing failed. */
  public @Nullable State state() {
    return state;
  }

  @Override
  public boolean catches(@Nullable Value exception, State failed) {
    state = machine.join(state, failed);
    return false;
  }
}
