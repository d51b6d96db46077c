package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Links each option of a result to the path that chose it. A helper gives {@code DECLINED} from one
 * handler and {@code UNKNOWN} from another, or null when it has lost a claim. Its paths then meet,
 * and a later test of the result tells them apart again.
 */
public final class ChosenPaths {
  private static final int MOST_PATHS = 12;

  private final Machine machine;

  ChosenPaths(Machine machine) {
    this.machine = machine;
  }

  /** The value that is the first on one path and the second on another. */
  public Value join(@Nullable Value first, State firstPath, Value second, State secondPath) {
    Value either = Choice.of(first, second);
    if (first == null
        || first == second
        || either.options().size() > MOST_PATHS
        || (either.options().stream().noneMatch(ChosenPaths::isTestable)
            && !(isNumberOrPublisher(either)
                && (followsProof(first, firstPath) || followsProof(second, secondPath))))) {
      return either;
    }
    List<Choice.Path> paths = new ArrayList<>();
    addPaths(first, firstPath, paths);
    addPaths(second, secondPath, paths);
    return paths.size() > MOST_PATHS ? either : Choice.along(paths);
  }

  /** A number or a publisher is worth its paths only if one of them shows that nothing was paid. */
  private static boolean isNumberOrPublisher(Value value) {
    return value.options().stream()
        .allMatch(
            it ->
                it instanceof Constant
                    || (it instanceof Node node && node.origin() == Origin.PUBLISHER));
  }

  private static boolean followsProof(Value value, State path) {
    return !Choice.pathsOf(value).isEmpty() || Conditions.showsNothingPaid(path);
  }

  private static boolean isTestable(Value option) {
    return option instanceof Node node
        ? node.origin() == Origin.OBJECT
            || node.origin() == Origin.BUILT
            || node.origin() == Origin.COMPONENT
            || node.isSymbolic()
            || node.is(Mark.EQUALITY)
        : !(option instanceof Constant constant && constant.value() instanceof Long);
  }

  private void addPaths(Value value, State state, List<Choice.Path> paths) {
    List<Choice.Path> known = Choice.pathsOf(value);
    int time = machine.now().time();
    if (known.isEmpty()) {
      for (Value option : value.options()) {
        paths.add(new Choice.Path(option, time, state.facts(), state.outcome()));
      }
      return;
    }
    boolean current = showOutcome(known, state);
    for (Choice.Path path : known) {
      Outcome outcome = current ? outcomeOn(path, state) : state.outcome();
      paths.add(new Choice.Path(path.option(), time, path.point().facts(), outcome));
    }
  }

  /** The state once a fact about such a value is known, without the paths that it rules out. */
  State given(Fact fact, State state) {
    if (fact.isAboutPresence()) {
      return narrowed(
          fact.subject(),
          option -> !Objects.equals(isPresent(option, fact.test(), state), !fact.holds()),
          state);
    }
    if (fact.test() != Condition.Test.TRUE || !(fact.subject() instanceof Node test)) {
      return state;
    }
    if (test.detail() instanceof Detail.TypeTest type) {
      return narrowed(
          test.parts().get(0),
          option -> !Objects.equals(isInstance(option, type.name()), !fact.holds()),
          state);
    }
    if (!test.is(Mark.EQUALITY) || test.parts().size() != 2) {
      return state;
    }
    int side = test.parts().get(0) instanceof Choice ? 0 : 1;
    Value other = test.parts().get(1 - side);
    return narrowed(
        test.parts().get(side),
        option -> !Objects.equals(areEqual(option, other), !fact.holds()),
        state);
  }

  /** The state on the paths that chose one of the fitting options. */
  public State narrowed(Value value, Predicate<Value> fits, State state) {
    List<Choice.Path> paths = Choice.pathsOf(value);
    boolean current = !paths.isEmpty() && showOutcome(paths, state);
    boolean sameFailure = current || state.outcome().isBeforeSend();
    State narrowed = null;
    for (Choice.Path path : paths) {
      if (fits.test(path.option()) && (!current || sharedOutcome(path, state).bits() != 0)) {
        State along = current ? state.with(outcomeOn(path, state)) : state;
        for (Fact fact : path.point().facts().since(state.facts())) {
          boolean holds = sameFailure ? fact.tellsPathsApart() : fact.mayShowGuard();
          along = holds ? along.with(fact) : along;
        }
        narrowed = machine.join(narrowed, along);
      }
    }
    return narrowed != null ? narrowed : state;
  }

  /** The state where the value is that node, with the tests that were passed to make it. */
  public State having(Value value, Node made, State state) {
    State chosen = narrowed(value, it -> it == made, state);
    for (Fact fact :
        value == made ? List.<Fact>of() : made.createdAt().facts().since(chosen.facts())) {
      chosen = fact.test() == Condition.Test.TRUE ? chosen.with(fact) : chosen;
    }
    return chosen;
  }

  private static Outcome outcomeOn(Choice.Path path, State state) {
    Outcome both = sharedOutcome(path, state);
    return both.bits() == 0 ? state.outcome() : both;
  }

  /** A helper that sends nothing may have proved more on one of its paths than its caller knows. */
  private static Outcome sharedOutcome(Choice.Path path, State state) {
    Outcome chosen = path.point().outcome();
    return chosen.and(chosen.isUnpaid() ? state.outcome().provedUnpaid() : state.outcome());
  }

  /** False once something has been sent, or has failed, since the paths met. */
  private boolean showOutcome(List<Choice.Path> paths, State state) {
    Outcome any = paths.get(0).point().outcome();
    int met = 0;
    for (Choice.Path path : paths) {
      any = any.or(path.point().outcome());
      met = Math.max(met, path.point().time());
    }
    for (int number : state.history().last().toArray()) {
      // While a summary is being applied, its own sends are not yet listed.
      if (number >= machine.effects().sends().size()
          || machine.effects().sends().get(number).point().time() > met) {
        return false;
      }
    }
    return !state.outcome().isBeforeSend() && state.outcome().isOnly(any);
  }

  /** A reply, or a part of one such as its id, tells the path that paid from one that gave null. */
  private static @Nullable Boolean isPresent(Value value, Condition.Test test, State state) {
    return (value instanceof Node node && Lineage.base(node).is(Mark.REPLY))
        ? Boolean.TRUE
        : Conditions.isPresent(value, test, state.facts());
  }

  /** Null where the value's exact class is not known. */
  private @Nullable Boolean isInstance(Value value, String type) {
    if (Constant.isNull(value)) {
      return false;
    }
    return hasExactClass(value) ? machine.supertypes(value.type()).contains(type) : null;
  }

  private @Nullable Boolean areEqual(Value one, Value other) {
    if (one instanceof Constant first && other instanceof Constant second) {
      return Objects.equals(first.value(), second.value());
    } else if (one instanceof Node first
        && first.isSymbolic()
        && other instanceof Node second
        && second.isSymbolic()) {
      return first.label().equals(second.label());
    } else if (one == other || Constant.isNull(one)) {
      boolean isComponent = other instanceof Node node && node.origin() == Origin.COMPONENT;
      return isComponent ? one == other : null;
    }
    boolean differ = hasExactClass(one) && hasExactClass(other) && !one.type().equals(other.type());
    return differ ? false : null;
  }

  private boolean hasExactClass(Value value) {
    ClassDef type = machine.classOf(value.type());
    return type != null
        && value instanceof Node node
        && (node.origin() == Origin.OBJECT
            || (node.origin() == Origin.COMPONENT && type.is(Modifier.FINAL)));
  }
}
