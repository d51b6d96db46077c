package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Comparison;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides conditions where it can, and tells what taking a branch shows. */
public final class Conditions {
  private final Machine machine;

  Conditions(Machine machine) {
    this.machine = machine;
  }

  /** The state after a condition has come out that way. It is unreachable if it cannot. */
  public State assume(Value condition, boolean outcome) {
    return assume(machine.memory().reveal(condition), outcome, machine.state());
  }

  private State assume(Value condition, boolean outcome, State state) {
    if (condition instanceof Choice) {
      State after = state.unreachable();
      for (Value option : condition.options()) {
        State chosen =
            machine.chosenPaths().narrowed(condition, it -> Choice.isSame(it, option), state);
        after = machine.join(after, assume(option, outcome, chosen));
      }
      return after;
    }
    if (condition instanceof Constant flag) {
      return flag.isTrue() == outcome ? asWhereSet(flag, state) : state.unreachable();
    }
    Condition test =
        condition instanceof Condition it
            ? it
            : new Condition(condition, Condition.Test.TRUE, true);
    return given(new Fact(test.subject(), test.test(), outcome == test.holdsWhenTrue()), state);
  }

  private static State asWhereSet(Constant flag, State state) {
    Point set = flag.setAt();
    if (set == null) {
      return state;
    }
    State after = state;
    for (Fact fact : set.facts().since(state.facts())) {
      after = learn(fact, after);
    }
    return set.outcome().isUnpaid() && state.outcome().isBeforeSend()
        ? after.with(Outcome.UNPAID)
        : after;
  }

  /**
   * The state once a callee has shown a fact. If the caller has seen the opposite, the path is only
   * marked, since a call that was left out may have changed the value in between.
   */
  public State assume(Fact fact, State state) {
    State after = given(fact, state);
    boolean contradicted =
        !after.reachable()
            && fact.test() != Condition.Test.NOT_EMPTY
            && Objects.equals(state.facts().answer(fact.subject(), fact.test()), !fact.holds());
    return contradicted ? state.with(Fact.rulingOut(fact.subject())) : after;
  }

  private State given(Fact fact, State state) {
    if (fact.test() == Condition.Test.TRUE && !(fact.subject() instanceof Node)) {
      return assume(fact.subject(), fact.holds(), state);
    }
    boolean open = fact.test() != Condition.Test.TRUE && !fact.isAboutPresence();
    Boolean known = open ? null : decide(fact.subject(), fact.test(), state.facts());
    if (known != null) {
      return known == fact.holds() ? state : state.unreachable();
    }
    return fact.test() == Condition.Test.UNPAID && !fact.holds()
        ? state
        : learn(fact, machine.chosenPaths().given(fact, state));
  }

  private static State learn(Fact fact, State state) {
    return fact.test() == Condition.Test.UNPAID
        ? state
            .with(new Fact(Constant.NULL, fact.test(), true))
            .with(state.outcome().provedUnpaid())
        : state.with(fact);
  }

  /** Also true in a helper that sends nothing, and has tested the failure that it was given. */
  public static boolean showsNothingPaid(State state) {
    return state.outcome().isBeforeSend()
        ? state.facts().answer(Constant.NULL, Condition.Test.UNPAID) != null
        : state.outcome().isUnpaid();
  }

  /** Whether the test holds on every path that leads here, on none, or null if that is open. */
  public @Nullable Boolean decide(Value subject, Condition.Test test) {
    return decide(subject, test, machine.state().facts());
  }

  private @Nullable Boolean decide(Value subject, Condition.Test test, Facts facts) {
    // A container can be filled after it was seen to be empty.
    Boolean known = test == Condition.Test.NOT_EMPTY ? null : facts.answer(subject, test);
    if (known != null) {
      return known;
    } else if (test == Condition.Test.TRUE) {
      // A callee has compared what it did not know, and its caller does.
      if (subject instanceof Node it
          && it.is(Mark.EQUALITY)
          && it.parts().size() == 2
          && it.parts().get(0) instanceof Node one
          && one.is(Mark.ENUM_CONSTANT)
          && it.parts().get(1) instanceof Node other
          && other.is(Mark.ENUM_CONSTANT)) {
        return !Comparison.areDifferentNames(one, other);
      }
      return null;
    }
    boolean some = false;
    boolean all = true;
    for (Value option : subject.options()) {
      if (isLeftByFirstPass(option)) {
        return true;
      }
      Boolean present = isPresent(option, test, facts);
      some |= present == null || present;
      all &= present != null && present;
    }
    return (all || !some) ? all : null;
  }

  /** What an earlier pass made ready before its send is there for the next one to find. */
  private boolean isLeftByFirstPass(Value value) {
    if (!(value instanceof Node node) || node.isExternal()) {
      return false;
    }
    for (Pass pass = machine.pass(); pass != null; pass = pass.outer()) {
      if (pass.number() == 2 && node.createdAt().passOf(pass.scope()) == 1) {
        return node.createdAt().outcome().isBeforeSend()
            || (node.mayBeFresh() && !node.isInfluencedBy(Mark.REPLY));
      }
    }
    return false;
  }

  static @Nullable Boolean isPresent(Value value, Condition.Test test, Facts facts) {
    if (value instanceof Constant constant) {
      boolean blank = constant.value() instanceof String text && text.isBlank();
      return constant.value() != null && (!blank || test == Condition.Test.NOT_NULL);
    }
    if (!(value instanceof Node node) || node.is(Mark.PRESENT)) {
      return true;
    }
    boolean made =
        node.is(Mark.NOT_NULL) || node.origin() == Origin.BUILT || node.origin() == Origin.OBJECT;
    boolean notNull =
        test == Condition.Test.NOT_NULL
            && (made
                || Boolean.TRUE.equals(facts.answer(node, Condition.Test.NOT_EMPTY))
                || Boolean.TRUE.equals(facts.answer(node, test)));
    return notNull ? true : null;
  }

  /** The value if it is present, and otherwise what the fallback gives. */
  public Value orElse(Value value, Supplier<Value> fallback) {
    return branch(value, () -> Choice.of(Choice.withoutNull(value)), fallback);
  }

  /** Runs one or the other, or both, as the value is present or not. */
  public Value branch(Value value, Supplier<Value> present, Supplier<Value> absent) {
    Condition test =
        new Condition(
            value,
            value instanceof Constant ? Condition.Test.NOT_EMPTY : Condition.Test.NOT_NULL,
            true);
    return choose(test, present, absent);
  }

  /** Runs one or the other, or both, as the test comes out. */
  public Value choose(Value test, Supplier<Value> whenTrue, Supplier<Value> whenFalse) {
    return machine.anyOf(
        List.of(() -> given(test, true, whenTrue), () -> given(test, false, whenFalse)));
  }

  private Value given(Value test, boolean outcome, Supplier<Value> code) {
    machine.setState(assume(test, outcome));
    return machine.state().reachable() ? code.get() : Constant.NULL;
  }

  /** Notes that the path has passed the call that gave the node. */
  public void pass(Node node) {
    machine.setState(machine.state().with(new Fact(node, Condition.Test.PASSED, true)));
  }
}
