package dev.idemlint.core.flow;

import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.TooComplexException;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Enters methods. */
final class Entries {
  private static final int MAX_DEPTH = 10_000;

  private final Machine machine;
  private final Interpreter interpreter;
  private final Map<MethodDef, List<Frame>> active = new HashMap<>();
  private final Visits visits;

  private @Nullable Place line;

  Entries(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.visits = new Visits(machine);
  }

  /**
   * Runs a method.
   *
   * @param given its receiver or captured values, and then as many arguments as are known
   * @param definition for a callback, where it was made
   */
  Value enter(MethodDef method, List<Value> given, @Nullable Moment definition) {
    Frame caller = machine.frame();
    if (caller.depth() >= MAX_DEPTH) {
      throw new TooComplexException("calls nested more than " + MAX_DEPTH + " deep");
    }
    Moment entered = caller.call();
    Place outerLine = line;
    boolean inBody =
        outerLine == null
            || entered == null
            || caller.depth() == 1
            || !Objects.equals(entered.pass(), machine.pass())
            || caller.definition() != null;
    Place current = inBody || outerLine == null ? machine.place() : outerLine;
    boolean sends = definition == null && interpreter.reach().isRelevant(method);
    line = current;
    Value result =
        visits.enter(
            method,
            current,
            given,
            sends,
            () -> enterOrRecur(method, complete(method, given), definition));
    line = outerLine;
    return result;
  }

  private List<Value> complete(MethodDef method, List<Value> given) {
    int first = method.is(Modifier.STATIC) ? 0 : 1;
    int count = first + method.parameters().size();
    if (given.size() >= count) {
      return given.subList(0, count);
    }
    List<Value> all = new ArrayList<>(given);
    while (all.size() < count) {
      Parameter parameter = method.parameters().get(all.size() - first);
      all.add(machine.node(Origin.PARAMETER, parameter.type(), parameter.name(), List.of()));
    }
    return all;
  }

  private Value enterOrRecur(MethodDef method, List<Value> arguments, @Nullable Moment definition) {
    List<Frame> frames = active.computeIfAbsent(method, unused -> new ArrayList<>());
    Function<List<Value>, Value> body =
        values ->
            interpreter
                .scopes()
                .around(method, values, () -> execute(method, values, definition, frames));
    if (frames.isEmpty()) {
      return body.apply(arguments);
    }
    Value result = new Recursion(machine, frames).enter(arguments, body);
    return result != null
        ? result
        : machine.node(Origin.ANSWER, method.returnType(), method.name(), arguments);
  }

  private Value execute(
      MethodDef method, List<Value> arguments, @Nullable Moment definition, List<Frame> frames) {
    Body body = method.body();
    if (body == null) {
      return machine.node(Origin.ANSWER, method.returnType(), method.name(), arguments);
    }
    Frame caller = machine.frame();
    Place place = machine.place();
    Frame frame =
        new Frame(
            method,
            machine.now(),
            definition,
            arguments,
            machine.state().heap(),
            caller.lifetime());
    frames.add(frame);
    Value result = new Activation(machine, interpreter, frame, body).run();
    frames.remove(frames.size() - 1);
    machine.moveTo(caller, place);
    return result;
  }
}
