package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.graph.Declarations;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Budget;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.reach.Guide;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** One run of the program from a method whose caller and arguments are unknown. */
public final class Run {
  private final Machine machine;
  private final Interpreter interpreter;
  private final MethodDef root;

  private Run(Codebase codebase, Guide reach, Demands demands, Budget budget, MethodDef root) {
    this.machine =
        new Machine(
            codebase,
            demands,
            budget,
            new Frame(root, null, null, List.of(), Heap.EMPTY, Frame.Lifetime.CALL));
    this.interpreter = new Interpreter(machine, reach);
    this.root = root;
  }

  /**
   * Runs the method and all that it leaves for others to call.
   *
   * @throws dev.idemlint.core.machine.TooComplexException past one of the engine's limits
   */
  public static Recording of(
      Codebase codebase, Guide reach, Demands demands, Budget budget, MethodDef root) {
    Run run = new Run(codebase, reach, demands, budget, root);
    Value result = run.start();
    run.finish(result);
    return run.machine.recording();
  }

  private Value start() {
    List<Value> arguments = new ArrayList<>();
    for (Parameter parameter : root.parameters()) {
      arguments.add(machine.node(Origin.PARAMETER, parameter.type(), parameter.name(), List.of()));
    }
    if (root.is(Modifier.ABSTRACT)) {
      interpreter.clients().runProviders(root);
      return Constant.NULL;
    }
    boolean constructs = root.name().equals(MethodDef.CONSTRUCTOR);
    Value receiver =
        constructs
            ? machine.memory().allocate(Origin.OBJECT, root.owner().name(), "", List.of())
            : interpreter.fields().component(root.owner());
    Supplier<Value> body = () -> interpreter.run(root, receiver, arguments);
    Declarations.Trigger trigger = machine.codebase().declarations().of(root).trigger();
    return machine.maybe(
        trigger == null || !fires(trigger)
            ? body
            : () -> interpreter.scopes().triggered(trigger, root, body));
  }

  private boolean fires(Declarations.Trigger trigger) {
    return trigger.entry().kind() != Kind.SCHEDULE
        || !machine.codebase().declarations().isOnlyForTrials(root);
  }

  private void finish(Value result) {
    Set<Value> left = machine.recording().leftToRun();
    interpreter.library().publishers().subscribeToLoose();
    while (!left.isEmpty()) {
      // The newest first, since it may be the one that wraps the others.
      Value function = List.copyOf(left).get(left.size() - 1);
      left.remove(function);
      Moment birth =
          function instanceof Closure closure ? closure.birth() : ((Node) function).birth();
      String type =
          function.type().equals(Types.UNKNOWN) && result.options().contains(function)
              ? root.returnType()
              : function.type();
      if (!birth.isRecursive()) {
        machine.at(
            birth.frame(),
            birth.place(),
            null,
            () -> machine.maybe(() -> callLate(function, type)));
      }
      interpreter.library().publishers().subscribeToLoose();
    }
  }

  private Value callLate(Value function, String type) {
    Supplier<Value> body = () -> interpreter.call(function, List.of());
    Declarations.Trigger trigger = machine.codebase().declarations().ofInterface(type);
    return trigger != null && fires(trigger) && function instanceof Closure closure
        ? interpreter.scopes().triggered(trigger, closure.body(), body)
        : body.get();
  }
}
