package dev.idemlint.core.machine;

import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Condition;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides conditions where it can, and tells what taking a branch shows. */
public final class Tests {
  private static final Pattern IDENTIFIER =
      Pattern.compile(
          "id|getId|(?!(get)?(?i:request|client|idempoten|correlation|external|trace)).*Id");
  private static final Pattern COMPUTES_TEXT =
      Pattern.compile(
          "toString|valueOf|format.*|join|encode.*|nameUUIDFromBytes|(?i:.*(sha|md5|hash|digest|hex).*)");

  private final Machine machine;

  public Tests(Machine machine) {
    this.machine = machine;
  }

  /** The state after a condition has come out that way. It is unreachable if it cannot. */
  public State assume(Value condition, boolean outcome) {
    State before = machine.state();
    State after = before.unreachable();
    for (Value option : condition.options()) {
      after = machine.join(after, assume(option, outcome, before));
    }
    return after;
  }

  private State assume(Value condition, boolean outcome, State state) {
    if (condition instanceof Constant flag) {
      Moment set = flag.birth();
      if (flag.isTrue() != outcome) {
        return state.unreachable();
      }
      Facts facts = state.facts();
      for (Facts.Fact fact : set == null ? List.<Facts.Fact>of() : set.facts().since(facts)) {
        facts = facts.with(fact);
      }
      boolean unpaid = set != null && set.outcome().isUnpaid();
      return state.with(facts).with(unpaid ? unpaid(state.outcome()) : state.outcome());
    }
    Condition test =
        condition instanceof Condition it
            ? it
            : new Condition(condition, Condition.Test.TRUE, true);
    boolean holds = outcome == test.holdsWhenTrue();
    if (test.test() == Condition.Test.UNPAID) {
      return holds ? state.with(state.outcome().provedUnpaid()) : state;
    }
    Boolean known = decide(test.subject(), test.test());
    if (known != null) {
      return known == holds ? state : state.unreachable();
    }
    return state.with(state.facts().with(new Facts.Fact(test.subject(), test.test(), holds)));
  }

  private static Outcome unpaid(Outcome now) {
    return now.isBeforeSend() ? Outcome.UNPAID : now;
  }

  /** Whether the test holds on every path that leads here, on none, or null if that is open. */
  public @Nullable Boolean decide(Value subject, Condition.Test test) {
    // A container can be filled after it was seen to be empty.
    Boolean known =
        test == Condition.Test.NOT_EMPTY ? null : machine.state().facts().answer(subject, test);
    if (known != null || test == Condition.Test.TRUE) {
      return known;
    }
    boolean some = false;
    boolean all = true;
    for (Value option : subject.options()) {
      if (isRemembered(option)) {
        return true;
      }
      Boolean present = isPresent(option, test);
      some |= present == null || present;
      all &= present != null && present;
    }
    return (all || !some) ? all : null;
  }

  /** What an earlier pass made ready before its send is there for the next one to find. */
  private boolean isRemembered(Value value) {
    if (!(value instanceof Node node) || !node.hasBirth() || node.origin().isOutside()) {
      return false;
    }
    for (Pass pass = machine.pass(); pass != null; pass = pass.outer()) {
      if (pass.number() == 2 && node.birth().passOf(pass.scope()) == 1) {
        return node.birth().outcome().isBeforeSend()
            || (node.mayBeFresh() && !Sources.anyInfluence(node, it -> it.is(Node.Flag.REPLY)));
      }
    }
    return false;
  }

  private @Nullable Boolean isPresent(Value value, Condition.Test test) {
    if (value instanceof Constant constant) {
      boolean blank = constant.value() instanceof String text && text.isBlank();
      return constant.value() != null && (!blank || test == Condition.Test.NOT_NULL);
    }
    if (!(value instanceof Node node) || node.is(Node.Flag.SOLID)) {
      return true;
    }
    if (isIdentifierPassedIn(node)
        || isComputedText(node)
        || (test == Condition.Test.NOT_NULL
            && Boolean.TRUE.equals(
                machine.state().facts().answer(node, Condition.Test.NOT_EMPTY)))) {
      return true;
    }
    boolean made = node.origin() == Origin.BUILT || node.origin() == Origin.OBJECT;
    if (test == Condition.Test.NOT_NULL
        && (made || Boolean.TRUE.equals(machine.state().facts().answer(node, test)))) {
      return true;
    }
    return null;
  }

  /**
   * A caller that gives a helper the operation's own id is not one that the helper's fallback is
   * for.
   */
  private boolean isIdentifierPassedIn(Node node) {
    Frame frame = machine.frame();
    return node.origin().isOutside()
        && frame.depth() > 1
        && frame.definition() == null
        && IDENTIFIER.matcher(node.label()).matches()
        && frame.arguments().contains(node);
  }

  private static boolean isComputedText(Node node) {
    return node.origin() == Origin.DERIVED && COMPUTES_TEXT.matcher(node.label()).matches();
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
    return machine.anyOf(
        List.of(() -> given(test, true, present), () -> given(test, false, absent)));
  }

  private Value given(Condition test, boolean outcome, Supplier<Value> code) {
    machine.setState(assume(test, outcome));
    return machine.state().reachable() ? code.get() : Constant.NULL;
  }
}
