package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the states in which the code under it fails, and lets the failures go on. */
public final class Failures implements Catcher {
  private final Machine machine;
  private final List<String> types;
  private @Nullable State state;
  private @Nullable Outcome ofTypes;

  public Failures(Machine machine) {
    this(machine, List.of());
  }

  /** Takes the types of exception whose outcomes are gathered apart. */
  Failures(Machine machine, List<String> types) {
    this.machine = machine;
    this.types = types;
  }

  /** Whether those types were thrown, and only after failures which prove that nothing was paid. */
  boolean showNothingPaid() {
    return ofTypes != null && ofTypes.isUnpaid();
  }

  /** Null if nothing failed. */
  public @Nullable State state() {
    return state;
  }

  @Override
  public boolean catches(@Nullable Value exception, State failed) {
    state = machine.join(state, failed);
    if (!types.isEmpty() && Handlers.fit(machine, exception, types) != Handlers.Fit.NEVER) {
      Outcome outcome = failed.outcome().caught();
      ofTypes = ofTypes == null ? outcome : ofTypes.or(outcome);
    }
    return false;
  }
}
