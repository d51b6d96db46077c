package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which handlers an exception reaches, and what entering one shows. */
public final class Catches {
  /** Whether a handler takes an exception. */
  public enum Fit {
    NEVER,
    MAYBE,
    SURELY
  }

  private static final Set<String> CATCH_ALL = Set.of("java.lang.Throwable", "java.lang.Exception");

  private final Machine machine;

  public Catches(Machine machine) {
    this.machine = machine;
  }

  /**
   * Tests a handler's types, which are none for {@code finally}.
   *
   * @param exception null for whatever a library may throw
   */
  public Fit fit(@Nullable Value exception, List<String> types) {
    boolean exact =
        exception instanceof Node node
            && (node.origin() == Origin.OBJECT || node.origin() == Origin.BUILT);
    Set<String> thrown = exception == null ? Set.of() : machine.supertypes(exception.type());
    Fit fit = types.isEmpty() ? Fit.SURELY : Fit.NEVER;
    for (String type : types) {
      if (CATCH_ALL.contains(type) || thrown.contains(type)) {
        return Fit.SURELY;
      }
      boolean own = machine.classOf(type) != null;
      if (!own || (exception != null && !exact)) {
        fit = Fit.MAYBE;
      }
    }
    return fit;
  }

  /** The state at the start of a handler of those types. */
  public State entering(State failed, List<String> types) {
    Outcome outcome = failed.outcome().caught();
    return failed.with(
        machine.allHaveRole(types, Role.NOTHING_PAID) ? outcome.provedUnpaid() : outcome);
  }
}
