package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Catches;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.Tests;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reactive types. Assembling one only records its stages; subscribing runs them. */
public final class Publishers {
  /** What one operator does on each subscription, given the subscriber's context. */
  public interface Stage extends Node.Detail {
    Value subscribe(Value context);
  }

  private final Machine machine;
  private final Functions functions;
  private final Streams streams;
  private final Repeater repeater;
  private final NestedSubscriptions nested;

  /** Those that nothing has subscribed to or built on. */
  private final Set<Node> loose = new LinkedHashSet<>();

  Publishers(Machine machine, Functions functions, Streams streams) {
    this.machine = machine;
    this.functions = functions;
    this.streams = streams;
    this.repeater = new Repeater(machine);
    this.nested = new NestedSubscriptions(machine);
  }

  public static boolean isPublisher(Value value) {
    for (Node node : Node.in(value)) {
      if (node.detail() instanceof Stage) {
        return true;
      }
    }
    return false;
  }

  boolean owns(Invocation call) {
    return (call.receiver() != null && isPublisher(call.receiver()))
        || machine.hasRole(call.owner(), Role.PUBLISHER);
  }

  public Node assemble(String type, String name, List<Value> inputs, Stage stage) {
    Node publisher = machine.node(Origin.UNKNOWN, type, name, inputs);
    Frame frame = machine.frame();
    Place place = machine.place();
    // A stage's lambda is called from whoever subscribes, but at the operator's line.
    Stage placed =
        context -> {
          Place where = machine.frame() == frame ? place : machine.place();
          return machine.at(
              machine.frame(),
              where,
              machine.pass(),
              () -> nested.subscribe(publisher.birth(), () -> stage.subscribe(context)));
        };
    publisher.setDetail(placed);
    publisher.set(Node.Flag.SOLID);
    for (Value input : inputs) {
      loose.removeAll(Node.in(input));
    }
    loose.add(publisher);
    return publisher;
  }

  /** Subscribes to each publisher that was left for unseen code, as if where it was assembled. */
  public void subscribeToLoose() {
    while (!loose.isEmpty()) {
      Node publisher = loose.iterator().next();
      loose.remove(publisher);
      Moment birth = publisher.birth();
      if (!birth.isRecursive() && birth.frame().lifetime() == Frame.Lifetime.CALL) {
        machine.at(
            birth.frame(),
            birth.place(),
            birth.pass(),
            () -> machine.maybe(() -> subscribe(publisher)));
      }
    }
  }

  private Value subscribe(Value publisher) {
    return subscribe(publisher, machine.unknown(Types.UNKNOWN));
  }

  /** The value that a publisher emits. What is no publisher stands for itself. */
  public Value subscribe(Value publisher, Value context) {
    List<Supplier<Value>> alternatives = new ArrayList<>();
    for (Value option : publisher.options()) {
      if (option instanceof Node node && node.detail() instanceof Stage stage) {
        loose.remove(node);
        machine.step();
        alternatives.add(() -> stage.subscribe(context));
      } else {
        alternatives.add(() -> emitted(option));
      }
    }
    return machine.anyOf(alternatives);
  }

  private Value emitted(Value unseen) {
    boolean many = unseen.type().endsWith("Flux") || unseen.type().endsWith("Multi");
    return many ? streams.over(unseen, Types.UNKNOWN) : unseen;
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    Value upstream = call.receiver() != null ? call.receiver() : Constant.NULL;
    if (operation == Operation.SUBSCRIBE) {
      Value value = subscribe(upstream);
      return forEach(value, call, item -> results(call, item, Constant.NULL), true);
    }
    Stage stage =
        switch (operation) {
          case PUBLISH -> context -> results(call, context, context);
          case PUBLISH_ITEMS -> context -> items(call, subscribe(upstream, context), context);
          case PUBLISHER_MAP ->
              context ->
                  forEach(
                      subscribe(upstream, context),
                      call,
                      item -> results(call, item, context),
                      false);
          case PUBLISHER_OTHERWISE ->
              context -> otherwise(call, subscribe(upstream, context), context);
          case PUBLISHER_RECOVER -> context -> recover(call, subscribe(upstream, context), context);
          case PUBLISHER_RACE -> context -> race(call, context);
          case PUBLISHER_ZIP -> context -> zip(call, context);
          case PUBLISHER_CACHE -> cached(upstream);
          default -> context -> subscribe(upstream, written(call, context));
        };
    return assemble(typeOf(call), call.name(), call.operands(), stage);
  }

  /** An operator that the catalogue does not list runs its lambdas, and keeps the value. */
  Value passThrough(Invocation call) {
    Value upstream = call.receiver();
    Stage stage =
        upstream == null
            ? context -> results(call, context, context)
            : context ->
                forEach(
                    subscribe(upstream, context),
                    call,
                    item -> machine.maybe(() -> results(call, item, context)),
                    true);
    return assemble(typeOf(call), call.name(), call.operands(), stage);
  }

  String typeOf(Invocation call) {
    boolean known = machine.hasRole(call.type(), Role.PUBLISHER);
    return known || call.receiver() == null ? call.type() : call.receiver().type();
  }

  private Value forEach(
      Value emitted, Invocation call, UnaryOperator<Value> action, boolean keeps) {
    boolean acts = false;
    for (Value argument : call.arguments()) {
      acts |= !keeps || functions.isFunction(argument) || isPublisher(argument);
    }
    if (!acts) {
      return emitted;
    }
    UnaryOperator<Value> step =
        item -> {
          Value result = action.apply(item);
          return keeps ? item : result;
        };
    boolean perItem = streams.isStream(emitted) && functions.isFunction(call.argument(0));
    return perItem ? streams.each(emitted, call.name(), step) : step.apply(emitted);
  }

  /** Calls the functions among the arguments, and subscribes to what they and the others give. */
  private Value results(Invocation call, Value input, Value context) {
    List<Value> results = new ArrayList<>();
    for (Value argument : call.arguments()) {
      boolean calls =
          !call.name().startsWith("just")
              && functions.isFunction(argument)
              && !isPublisher(argument);
      Value result = calls ? functions.call(argument, List.of(input)) : argument;
      if (calls || isPublisher(argument) || results.isEmpty()) {
        results.add(subscribe(result, context));
      }
    }
    return results.isEmpty() ? machine.unknown(Types.UNKNOWN) : Choice.of(results);
  }

  private Value items(Invocation call, Value input, Value context) {
    if (call.name().equals("range")) {
      return streams.numbers(Types.UNKNOWN);
    }
    Value items = results(call, input, context);
    return streams.isStream(items) ? items : streams.over(items, Types.UNKNOWN);
  }

  private Value otherwise(Invocation call, Value value, Value context) {
    machine.recording().fallbacks().put(call.argument(0), value);
    return new Tests(machine).orElse(value, () -> results(call, Constant.NULL, context));
  }

  private Value recover(Invocation call, Value value, Value context) {
    List<String> types = new ArrayList<>();
    if (call.argument(0) instanceof Constant it && it.value() instanceof ClassLiteral literal) {
      types.add(literal.type());
    }
    Value recovered =
        machine.maybe(
            () -> {
              machine.setState(new Catches(machine).entering(machine.state(), types));
              return results(call, machine.unknown(Types.UNKNOWN), context);
            });
    return call.name().startsWith("do") ? value : Choice.of(value, recovered);
  }

  private Value race(Invocation call, Value context) {
    List<Value> winners = new ArrayList<>();
    for (Value source : Contents.reachable(call.operands(), machine.state().heap())) {
      if (isPublisher(source)) {
        Scope fork = repeater.open(Scope.Form.FORK, "`" + call.name() + "`");
        fork.add(Scope.Trait.RACE);
        winners.add(repeater.pass(fork, 1, () -> subscribe(source, context)));
      }
    }
    return Choice.of(winners);
  }

  private Value zip(Invocation call, Value context) {
    Node tuple = machine.memory().allocate(Origin.BUILT, Types.UNKNOWN, call.name(), List.of());
    List<Value> values = new ArrayList<>();
    for (Value operand : call.operands()) {
      boolean derives = operand instanceof Closure && values.size() == 1;
      if (operand instanceof Closure && !derives) {
        return functions.call(operand, values);
      }
      values.add(subscribe(derives ? functions.call(operand, values) : operand, context));
      machine.memory().write(tuple, "t" + values.size(), values.get(values.size() - 1));
    }
    return tuple;
  }

  private Stage cached(Value upstream) {
    List<Value> kept = new ArrayList<>();
    return context -> {
      if (kept.isEmpty()) {
        kept.add(subscribe(upstream, context));
      }
      return kept.get(0);
    };
  }

  private Value written(Invocation call, Value context) {
    Node copy = machine.memory().allocate(Origin.BUILT, Types.UNKNOWN, "context", List.of());
    Value argument = call.argument(0);
    boolean computed = functions.isFunction(argument);
    for (Value source : computed ? List.of(context) : List.of(context, argument)) {
      for (Node node : Node.in(source)) {
        machine.memory().writeAll(copy, machine.memory().slots(node));
      }
    }
    return computed ? functions.call(argument, List.of(copy)) : copy;
  }
}
