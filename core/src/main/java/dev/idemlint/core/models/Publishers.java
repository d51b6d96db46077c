package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Trail;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Failures;
import dev.idemlint.core.machine.Handlers;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.LimitException;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.RetryTests;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reactive types. Assembling one only records its stages; subscribing runs them. */
public final class Publishers {
  private final Machine machine;
  private final Invoker invoker;
  private final Streams streams;
  private final HttpSends http;
  private final Map<Node, Value> cache = new HashMap<>();
  private int subscriptions;

  /** A graph of stages that share their upstreams is walked no further than this. */
  private static final int MAX_SUBSCRIPTIONS = 20_000;

  Publishers(Machine machine, Invoker invoker, Streams streams, HttpSends http) {
    this.machine = machine;
    this.invoker = invoker;
    this.streams = streams;
    this.http = http;
  }

  public static boolean isPublisher(Value value) {
    for (Node node : Node.in(value)) {
      if (node.origin() == Origin.PUBLISHER) {
        return true;
      }
    }
    return false;
  }

  boolean owns(Invocation call) {
    return (call.receiver() != null && isPublisher(call.receiver()))
        || machine.hasRole(call.owner(), Role.PUBLISHER);
  }

  /** Makes a stage on top of its parts, the first of which is its upstream or null. */
  public Node assemble(String type, Detail stage, List<Value> parts) {
    Node publisher =
        Node.of(Origin.PUBLISHER, type)
            .parts(parts)
            .detail(stage)
            .mark(Mark.PRESENT)
            .at(machine.now());
    parts.forEach(part -> Node.in(part).forEach(machine::consume));
    machine.leaveToRun(publisher);
    return publisher;
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    if (operation == Operation.ON_STATUS && !isPublisher(call.subject())) {
      // A builder's handler is for later requests, and `DecodedFailures` runs it after one of them.
      boolean later =
          machine.catalogue().means(Meaning.BUILDER, call.owner())
              && !machine.codebase().setsUp(machine.code().method());
      return later
          ? null
          : onStatus(call.subject(), call.subject(), call.arguments(), Constant.NULL);
    }
    if (operation != Operation.SUBSCRIBE) {
      return assemble(operation, call);
    }
    Value value = subscribe(call.receiverOrNull(), machine.unknown(Types.UNKNOWN));
    return forEach(
        value,
        call.name(),
        call.arguments(),
        item -> results(call.arguments(), item, Constant.NULL),
        true);
  }

  /** An operator that the catalogue does not list runs its lambdas, and keeps the value. */
  Value passThrough(Invocation call) {
    return assemble(call.receiver() == null ? Operation.PUBLISH : Operation.RECEIVER, call);
  }

  private Value assemble(Operation operation, Invocation call) {
    List<Value> parts = new ArrayList<>(call.arguments());
    parts.add(0, call.receiverOrNull());
    return assemble(typeOf(call), new Detail.Stage(operation, call.name()), parts);
  }

  String typeOf(Invocation call) {
    return machine.hasRole(call.type(), Role.PUBLISHER) || call.receiver() == null
        ? call.type()
        : call.receiver().type();
  }

  /** The value that a publisher emits. What is no publisher stands for itself. */
  public Value subscribe(Value publisher, Value context) {
    if (++subscriptions > MAX_SUBSCRIPTIONS) {
      throw new LimitException(
          "it subscribes to more than " + MAX_SUBSCRIPTIONS + " reactive stages");
    }
    List<Supplier<Value>> alternatives = new ArrayList<>();
    for (Value option : publisher.options()) {
      alternatives.add(
          option instanceof Node node && node.origin() == Origin.PUBLISHER
              ? () -> {
                machine.setState(machine.chosenPaths().having(publisher, node, machine.state()));
                return subscribeTo(node, context);
              }
              : () ->
                  machine.hasRole(option.type(), Role.MANY)
                      ? streams.over(option, Types.UNKNOWN)
                      : option);
    }
    return machine.anyOf(alternatives);
  }

  private Value subscribeTo(Node stage, Value context) {
    machine.consume(stage);
    machine.advance(1);
    List<Value> parts = machine.memory().parts(stage);
    if (parts.isEmpty()) {
      return machine.unknown(Types.UNKNOWN);
    }
    if (stage.detail() instanceof Detail.DeferredSend send) {
      return machine.at(
          trailTo(stage, send.site()),
          machine.pass(),
          () -> http.dispatch(parts.get(0), parts.get(1), send));
    }
    // A stage's lambda is called at the operator's line, if that is in this method.
    Trail where =
        new Trail(stage.isExternal() ? machine.site() : stage.createdAt().trail().first(), null);
    return machine.at(
        where,
        machine.pass(),
        () ->
            stage.detail() instanceof Detail.Retrying retry
                ? machine
                    .repeater()
                    .retry(
                        Retries.open(machine, retry),
                        RetryTests.in(parts),
                        invoker,
                        () -> subscribe(parts.get(0), context))
                : run(
                    stage,
                    (Detail.Stage) Objects.requireNonNull(stage.detail()),
                    parts.get(0),
                    parts.subList(1, parts.size()),
                    context));
  }

  /** A request that was assembled before the repeat that sends it is a callback of that repeat. */
  private Trail trailTo(Node stage, Site assembled) {
    Pass pass = machine.pass();
    if (!stage.isExternal()
        && (pass == null
            || stage.isMadeIn(pass.scope())
            || stage.createdAt().trail().length() == 1)) {
      return stage.createdAt().trail();
    }
    Code code = new Code(assembled.code().method(), assembled.code().writtenAt(), true);
    machine.effects().functions().putIfAbsent(code.origin(), stage.createdAt());
    return new Trail(machine.site(), new Trail(new Site(code, assembled.place()), null));
  }

  private Value run(
      Node node, Detail.Stage stage, Value upstream, List<Value> arguments, Value context) {
    Supplier<Value> emitted = () -> subscribe(upstream, context);
    return switch (stage.operation()) {
      case PUBLISH -> results(arguments, context, context);
      case PUBLISH_VALUE -> arguments.isEmpty() ? machine.unknown(Types.UNKNOWN) : arguments.get(0);
      case PUBLISH_RANGE -> streams.numbers(Types.UNKNOWN);
      case PUBLISH_ITEMS -> {
        Value items = results(arguments, emitted.get(), context);
        yield Streams.isStream(items) ? items : streams.over(items, Types.UNKNOWN);
      }
      case PUBLISHER_MAP ->
          forEach(
              emitted.get(),
              stage.name(),
              arguments,
              item -> results(arguments, item, context),
              false);
      case PUBLISHER_OTHERWISE -> otherwise(arguments, emitted.get(), context);
      case PUBLISHER_RECOVER, PUBLISHER_ON_ERROR, PUBLISHER_MAP_ERROR ->
          recover(arguments, emitted, context, stage.operation());
      case PUBLISH_ERROR -> failWith(results(arguments, context, context));
      case ON_STATUS -> {
        Value reply = emitted.get();
        // The handler mostly makes its exception from the body, which it reads as a publisher.
        Node response =
            assemble(
                node.type(),
                new Detail.Stage(Operation.PUBLISH_VALUE, stage.name()),
                List.of(Constant.NULL, reply));
        machine.consume(response);
        yield onStatus(reply, response, arguments, context);
      }
      case PUBLISHER_RACE -> race(stage.name(), machine.memory().parts(node), context);
      case PUBLISHER_ZIP -> zip(machine.memory().parts(node), context);
      case PUBLISHER_CACHE -> cached(node, emitted);
      case CONTEXT_WRITE ->
          subscribe(
              upstream, written(arguments.isEmpty() ? Constant.NULL : arguments.get(0), context));
      case PUBLISHER_GATHER -> streams.gathered(observe(emitted.get(), stage, arguments, context));
      default -> observe(emitted.get(), stage, arguments, context);
    };
  }

  private Value observe(Value emitted, Detail.Stage stage, List<Value> arguments, Value context) {
    List<Value> answers = new ArrayList<>();
    UnaryOperator<Value> action =
        item -> {
          answers.add(machine.maybe(() -> results(arguments, item, context)));
          return item;
        };
    Value passed = forEach(emitted, stage.name(), arguments, action, true);
    answers.forEach(answer -> streams.keepGuards(stage.name(), false, answer));
    return passed;
  }

  private Value forEach(
      Value emitted,
      String name,
      List<Value> arguments,
      UnaryOperator<Value> action,
      boolean keeps) {
    if (arguments.stream()
        .noneMatch(argument -> !keeps || invoker.isFunction(argument) || isPublisher(argument))) {
      return emitted;
    }
    List<Facts> passed = new ArrayList<>();
    UnaryOperator<Value> step =
        item -> {
          Value result = action.apply(item);
          passed.add(machine.state().facts());
          return keeps ? item : result;
        };
    if (!Streams.isStream(emitted) || !invoker.isFunction(arguments.get(0))) {
      return step.apply(emitted);
    }
    Value items = streams.each(emitted, name, step);
    // Only what has got through the filters of an inner publisher comes out.
    passed.forEach(facts -> streams.keepGuards(facts, fact -> !keeps));
    return items;
  }

  /** Calls the functions among the arguments, and subscribes to what they and the others give. */
  private Value results(List<Value> arguments, Value input, Value context) {
    List<Value> results = new ArrayList<>();
    for (Value argument : arguments) {
      if (invoker.isFunction(argument) && !isPublisher(argument)) {
        results.add(invoker.callAndSubscribe(argument, List.of(input), context));
      } else if (isPublisher(argument)
          || (results.isEmpty()
              && !(argument instanceof Constant it && it.value() instanceof ClassLiteral))) {
        results.add(subscribe(argument, context));
      }
    }
    return results.isEmpty() ? machine.unknown(Types.UNKNOWN) : Choice.of(results);
  }

  private Value otherwise(List<Value> arguments, Value value, Value context) {
    arguments.forEach(fallback -> machine.effects().fallbacks().put(fallback, value));
    return machine.conditions().orElse(value, () -> results(arguments, Constant.NULL, context));
  }

  private Value recover(
      List<Value> arguments, Supplier<Value> upstream, Value context, Operation operation) {
    Failures failures = new Failures(machine);
    Value value = machine.under(failures, upstream);
    List<String> types =
        arguments.size() < 2
            ? List.of()
            : RetrySettingsReader.exceptionsIn(machine, arguments.get(0));
    State failed = Objects.requireNonNullElse(failures.state(), machine.state());
    Value caught = Handlers.caught(machine, Types.UNKNOWN);
    Supplier<Value> handler =
        () -> {
          machine.setState(Handlers.entering(machine, failed, types));
          Value given =
              results(
                  arguments.subList(arguments.size() < 2 ? 0 : 1, arguments.size()),
                  caught,
                  context);
          return operation == Operation.PUBLISHER_MAP_ERROR ? failWith(given) : given;
        };
    // The upstream's own failures have gone on already.
    Value recovered =
        machine.under((exception, state) -> exception == caught, () -> machine.maybe(handler));
    return operation == Operation.PUBLISHER_RECOVER ? Choice.of(value, recovered) : value;
  }

  /** The path goes on as well, since an operator that the catalogue does not list may recover. */
  private Value failWith(Value exception) {
    machine.throwOwn(exception);
    return exception;
  }

  private Value onStatus(Value reply, Value response, List<Value> arguments, Value context) {
    State answered = machine.state();
    Value accepted = invoker.call(arguments.get(0), List.of(reply));
    machine.demands().requireItself(accepted);
    machine.setState(machine.conditions().assume(accepted, true));
    if (machine.state().reachable()) {
      Value given = invoker.callAndSubscribe(arguments.get(1), List.of(response), context);
      if (!Constant.isNull(given) && given != reply) {
        failWith(given);
      }
    }
    machine.setState(answered);
    return reply;
  }

  private Value race(String name, List<Value> operands, Value context) {
    List<Value> winners = new ArrayList<>();
    for (Value operand : operands) {
      List<Value> sources = new ArrayList<>(List.of(operand));
      Node.in(operand).stream()
          .filter(it -> it.origin() != Origin.PUBLISHER)
          .forEach(list -> sources.addAll(machine.memory().slots(list).values()));
      for (Value source : sources.stream().filter(Publishers::isPublisher).toList()) {
        Scope fork =
            machine
                .repeater()
                .open(Scope.Form.FORK, "`" + name + "`")
                .addIf(true, Scope.Trait.RACE);
        winners.add(machine.repeater().pass(fork, 1, () -> subscribe(source, context)));
      }
    }
    return Choice.of(winners);
  }

  private Value zip(List<Value> operands, Value context) {
    Node tuple = machine.memory().allocate(Node.of(Origin.BUILT, Types.UNKNOWN).label("zip"));
    List<Value> values = new ArrayList<>();
    for (Value operand :
        operands.subList(Constant.isNull(operands.get(0)) ? 1 : 0, operands.size())) {
      boolean function = invoker.isFunction(operand);
      // With one value so far, a function gives the second source. With more, it combines them.
      if (function && values.size() != 1) {
        return invoker.call(operand, values);
      }
      values.add(
          function
              ? invoker.callAndSubscribe(operand, values, context)
              : subscribe(operand, context));
      machine.memory().write(tuple, Slot.field("t" + values.size()), values.get(values.size() - 1));
    }
    return tuple;
  }

  private Value cached(Node stage, Supplier<Value> upstream) {
    Value kept = cache.get(stage);
    if (kept == null) {
      kept = upstream.get();
      cache.put(stage, kept);
    }
    return kept;
  }

  private Value written(Value argument, Value context) {
    Node copy = machine.memory().allocate(Node.of(Origin.BUILT, Types.UNKNOWN).label("context"));
    boolean computed = invoker.isFunction(argument);
    for (Value source : computed ? List.of(context) : List.of(context, argument)) {
      Node.in(source)
          .forEach(node -> machine.memory().writeAll(copy, machine.memory().slots(node)));
    }
    return computed ? invoker.call(argument, List.of(copy)) : copy;
  }
}
