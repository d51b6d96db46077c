package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.RetryPolicy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out after which outcomes a library's retry repeats. Its lists are applied as handlers are,
 * and its predicates are run on each failure as a loop's own test would be.
 */
final class RepeatedOutcomes {
  /** With more ways to fail, running the predicates on each would cost too much. */
  private static final int MOST_FAILURES = 64;

  private static final Outcome NONE = new Outcome(0);

  private final Machine machine;
  private final Invoker invoker;
  private final RetryPolicy policy;
  private final RetryTests tests;

  RepeatedOutcomes(Machine machine, Invoker invoker, RetryPolicy policy, RetryTests tests) {
    this.machine = machine;
    this.invoker = invoker;
    this.policy = policy;
    this.tests = tests;
  }

  /**
   * Whether something makes it repeat, and only where nothing was paid. Takes the first attempt's
   * failures and result, and is called in the state in which that attempt returned.
   */
  boolean showNothingPaid(Scope scope, Failures failures, Value result) {
    if (!seesOwnExceptions(failures)) {
      return false;
    }
    Outcome all = NONE;
    boolean few = failures.all().size() <= MOST_FAILURES;
    boolean excludes = !policy.abortOn().isEmpty() && !repeatsAfterLaterCall(scope);
    for (Failures.Failure raised : failures.all()) {
      Failures.Failure failure = excludes ? notExcluded(raised) : raised;
      Outcome listed = listed(failure);
      all = all.or(few && mayHavePaid(listed) ? tested(failure, listed) : listed);
      if (mayHavePaid(all)) {
        return false;
      }
    }
    for (Value test : Choice.withoutNull(tests.ofResult())) {
      all = all.or(where(test, result, true, machine.state()));
    }
    // A handler that no failure is seen to reach is run from before the send, which proves nothing.
    return all.equals(Outcome.UNSENT) || all.isUnpaid();
  }

  /** A failure that is never repeated does no more harm than one that paid nothing. */
  private Failures.Failure notExcluded(Failures.Failure failure) {
    State failed = failure.state();
    boolean aborts =
        !failed.outcome().isBeforeSend()
            && Handlers.fit(machine, failure.exception(), policy.abortOn()) == Handlers.Fit.SURELY;
    return new Failures.Failure(
        failure.exception(),
        aborts
            ? failed.with(Outcome.UNPAID)
            : UndecidedFailures.without(policy.abortOn(), failure.exception(), failed, machine));
  }

  /**
   * Whether a store's failure after the payment is repeated. None of those is among the failures.
   */
  private boolean repeatsAfterLaterCall(Scope scope) {
    return (policy.retryOn().isEmpty()
            || policy.retryOn().stream()
                .anyMatch(it -> Types.isJdk(it) || machine.hasRole(it, Role.STORAGE_FAILURE)))
        && policy.abortOn().stream()
            .noneMatch(
                it ->
                    Handlers.CATCH_ALL.contains(it) || it.equals(RuntimeException.class.getName()))
        && machine.effects().stores().stream()
            .filter(Store::isLasting)
            .anyMatch(it -> it.point().isIn(scope) && it.point().outcome().mayBe(Outcome.RETURNED));
  }

  /** One that the attempt is not seen to throw may come from a client's decoder of any failure. */
  private boolean seesOwnExceptions(Failures failures) {
    for (String type : policy.retryOn()) {
      if (machine.classOf(type) == null
          || machine.hasRole(type, Role.NOTHING_PAID)
          || isSeen(type, failures)) {
        continue;
      }
      State failed = failures.state();
      if (failed != null) {
        DecodedFailures.add(type, failed, failures, machine, invoker);
      }
      if (!isSeen(type, failures)) {
        return false;
      }
    }
    return true;
  }

  private boolean isSeen(String type, Failures failures) {
    return failures.all().stream()
        .anyMatch(it -> Handlers.fit(machine, it.exception(), List.of(type)) != Handlers.Fit.NEVER);
  }

  private static boolean mayHavePaid(Outcome outcome) {
    return !outcome.isBeforeSend() && !outcome.isUnpaid();
  }

  private Outcome listed(Failures.Failure failure) {
    Outcome outcome = NONE;
    for (String type :
        policy.retryOn().isEmpty() ? List.of(Throwable.class.getName()) : policy.retryOn()) {
      outcome = outcome.or(ofType(type, failure.exception(), failure.state()));
    }
    return outcome;
  }

  private Outcome ofType(String type, @Nullable Value exception, State failed) {
    if (Handlers.fit(machine, exception, List.of(type)) == Handlers.Fit.NEVER) {
      return NONE;
    }
    return failed.outcome().isBeforeSend()
        ? failed.outcome()
        : Handlers.outcomeIn(machine, failed, List.of(type));
  }

  private Outcome tested(Failures.Failure failure, Outcome listed) {
    Value thrown = failure.exception();
    Value exception = thrown != null ? thrown : Handlers.caught(machine, Types.UNKNOWN);
    State failed = failure.state().with(listed);
    Outcome outcome = Constant.isNull(tests.accepting()) ? listed : NONE;
    for (Value test : Choice.withoutNull(tests.accepting())) {
      outcome =
          outcome.or(
              machine.memory().reveal(test) instanceof Constant constant
                      && constant.value() instanceof ClassLiteral literal
                  ? ofType(literal.type(), thrown, failed)
                  : where(test, exception, true, failed));
    }
    for (Value test : Choice.withoutNull(tests.refusing())) {
      outcome =
          mayHavePaid(outcome) ? where(test, exception, false, failed.with(outcome)) : outcome;
    }
    return outcome;
  }

  /** The outcome on the paths on which the predicate gives that answer. */
  private Outcome where(Value predicate, Value argument, boolean answer, State state) {
    if (!state.reachable() || !invoker.isFunction(predicate)) {
      return state.reachable() ? state.outcome() : NONE;
    }
    State before = machine.state();
    machine.setState(state);
    machine.advance(1);
    int start = machine.now().time();
    Value given =
        machine.under(
            (exception, failed) -> true, () -> invoker.call(predicate, List.of(argument)));
    machine.skipped().requireAll(point -> point.time() >= start);
    machine.demands().requireItself(given);
    State after = machine.conditions().assume(given, answer);
    machine.demands().requireTests(after.facts(), state.facts());
    machine.setState(before);
    return after.reachable() ? after.outcome() : NONE;
  }
}
