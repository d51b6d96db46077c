package dev.idemlint.core.machine;

import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the states in which the code under it fails, and lets the failures go on. */
public final class Failures implements Catcher {
  /** Has no exception where it stands for whatever a library may throw. */
  record Failure(@Nullable Value exception, State state) {}

  private final Machine machine;
  private final List<Failure> all = new ArrayList<>();
  private @Nullable State state;

  public Failures(Machine machine) {
    this.machine = machine;
  }

  List<Failure> all() {
    return all;
  }

  /** Null if nothing failed. */
  public @Nullable State state() {
    return state;
  }

  @Override
  public boolean catches(@Nullable Value exception, State failed) {
    state = machine.join(state, failed);
    all.add(new Failure(exception, failed));
    return false;
  }
}
