package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which handlers an exception reaches, and what entering one shows. */
public final class Handlers {
  /** Whether a handler takes an exception. */
  public enum Fit {
    NEVER,
    MAYBE,
    SURELY
  }

  public static final Set<String> CATCH_ALL = Set.of("java.lang.Throwable", "java.lang.Exception");

  private Handlers() {}

  /**
   * Tests a handler's types, which are none for {@code finally}.
   *
   * @param exception null for whatever a library may throw
   */
  public static Fit fit(Machine machine, @Nullable Value exception, List<String> types) {

    Set<String> thrown = exception == null ? Set.of() : machine.supertypes(exception.type());
    Fit fit = types.isEmpty() ? Fit.SURELY : Fit.NEVER;
    for (String type : types) {
      if (CATCH_ALL.contains(type) || thrown.contains(type)) {
        return Fit.SURELY;
      }
      if (machine.classOf(type) == null
          || (exception != null
              && !isExact(exception)
              && mayBeSubtype(machine, exception.type(), type))) {
        fit = Fit.MAYBE;
      }
    }
    return fit;
  }

  /** The state at the start of a handler of those types. */
  public static State entering(Machine machine, State failed, List<String> types) {
    if (!failed.outcome().isBeforeSend()) {
      types.forEach(machine::noteCaught);
    }
    return failed.with(outcomeIn(machine, failed, types));
  }

  static Outcome outcomeIn(Machine machine, State failed, List<String> types) {
    Outcome outcome = failed.outcome().caught();
    int decided = 0;
    int declines = 0;
    for (String type : types) {
      decided += machine.hasRole(type, Role.NOTHING_PAID) ? 1 : 0;
      declines += machine.hasRole(type, Role.DECLINE) ? 1 : 0;
    }
    if (decided == 0) {
      return outcome;
    }
    // Only a payment is declined, and never the request that follows it.
    Outcome unpaid =
        (declines == types.size() ? outcome.replace(Outcome.FAILED_LATER, Outcome.UNPAID) : outcome)
            .provedUnpaid();
    return decided == types.size() ? unpaid : outcome.or(unpaid);
  }

  /** What a handler is given for a library's failure. */
  public static Node caught(Machine machine, String type) {
    return Node.of(Origin.UNKNOWN, type).mark(Mark.CAUGHT).mark(Mark.PRESENT).at(machine.now());
  }

  /** Whether it is an exception of the program's own, whose class is known. */
  public static boolean isOwn(Machine machine, @Nullable Value exception) {
    return isExact(exception) && exception != null && machine.classOf(exception.type()) != null;
  }

  public static boolean isExact(@Nullable Value exception) {
    return exception instanceof Node node
        && (node.origin() == Origin.OBJECT || node.origin() == Origin.BUILT);
  }

  /** Whether an exception that is declared as the one type may be of the program's other type. */
  private static boolean mayBeSubtype(Machine machine, String declared, String own) {
    Set<String> ancestors = machine.supertypes(own);
    return Types.isJdk(declared)
        || !Types.isResolved(declared)
        || !machine.hasRole(declared, Role.EXCEPTION)
        || ancestors.contains(declared)
        || ancestors.stream().anyMatch(it -> !Types.isJdk(it) && machine.classOf(it) == null);
  }
}
