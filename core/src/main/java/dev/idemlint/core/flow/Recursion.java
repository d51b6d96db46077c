package dev.idemlint.core.flow;

import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A method that is entered while it is running. After a send, two more activations are a scope. */
final class Recursion {
  private static final int MAX_ACTIVATIONS = 4;

  private final Machine machine;
  private final List<Frame> frames;
  private final Frame previous;

  Recursion(Machine machine, List<Frame> frames) {
    this.machine = machine;
    this.frames = frames;
    this.previous = frames.get(frames.size() - 1);
  }

  /** The result, or null if going deeper would show nothing new. */
  @Nullable Value enter(List<Value> arguments, Function<List<Value>, Value> body) {
    Scope open = null;
    boolean inCycle = false;
    for (Scope scope : machine.now().scopes()) {
      inCycle |=
          scope.form() == Scope.Form.RECURSION
              && !Objects.requireNonNull(previous.call()).isIn(scope);
      if (scope.form() == Scope.Form.RECURSION && previous.method().equals(scope.body())) {
        open = scope;
      }
    }
    if (open != null) {
      return Pass.numberOf(machine.pass(), open) == 1 && hasSent()
          ? pass(open, 2, arguments, body)
          : null;
    }
    if (frames.size() >= MAX_ACTIVATIONS) {
      return null;
    }
    if (inCycle) {
      // The first method of a cycle to come round again stands for all of them.
      return body.apply(arguments);
    }
    if (hasSent() && isAfterFailure() && !previous.method().is(Modifier.FORWARDER)) {
      return pass(
          new Repeater(machine).openRecursion(previous.method(), previous.member()),
          1,
          arguments,
          body);
    }
    // A wrapper around a callback may be used again inside it, and an overload may call itself
    // once.
    boolean differs =
        frames.size() == 1
            || arguments.stream()
                .anyMatch(it -> it instanceof Closure && !previous.arguments().contains(it));
    return differs ? body.apply(arguments) : null;
  }

  private boolean hasSent() {
    List<Send> sends = machine.recording().sends();
    return !sends.isEmpty()
        && sends.get(sends.size() - 1).moment().frame().isUnder(previous)
        && !machine.state().outcome().isBeforeSend();
  }

  private boolean isAfterFailure() {
    if (machine.state().outcome().mayBe(Outcome.FAILED.or(Outcome.UNPAID))) {
      return true;
    }
    for (Facts.Fact fact :
        machine.state().facts().since(Objects.requireNonNull(previous.call()).facts())) {
      if (Sources.anyInfluence(fact.subject(), node -> node.is(Node.Flag.REPLY))) {
        return true;
      }
    }
    return false;
  }

  private Value pass(
      Scope scope, int number, List<Value> arguments, Function<List<Value>, Value> body) {
    Repeater repeater = new Repeater(machine);
    return repeater.pass(
        scope,
        number,
        () -> {
          List<Value> counted = new ArrayList<>(arguments);
          for (int i = 0; i < counted.size(); i++) {
            if (isStepped(counted.get(i), previous.arguments().get(i))) {
              counted.set(i, repeater.item(scope, Origin.COUNTER, "int", List.of()));
            }
          }
          return body.apply(counted);
        });
  }

  /** Whether an argument is the last one plus or minus a constant. */
  private static boolean isStepped(Value argument, Value last) {
    List<Value> parts = argument.parts();
    if (argument instanceof Node node && node.origin() == Origin.COUNTER) {
      return node != last;
    }
    return argument != last
        && parts.size() == 2
        && parts.get(0) == last
        && Constant.number(parts.get(1)) != null
        && !argument.type().equals(Types.STRING);
  }
}
