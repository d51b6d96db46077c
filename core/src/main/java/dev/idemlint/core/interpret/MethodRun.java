package dev.idemlint.core.interpret;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Digest;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Trail;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Catcher;
import dev.idemlint.core.machine.Conditions;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Handlers;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.models.Webhooks;
import dev.idemlint.core.reach.ReachQueries;
import dev.idemlint.core.summary.Exporter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One analysis of a method, with the scopes that are declared on it and the code that it leaves to
 * others.
 */
public final class MethodRun implements Catcher {
  /** Exceptions of further types are taken together, as of no known type. */
  private static final int MAX_EXCEPTION_TYPES = 4;

  private static final int MAX_WHOLE_EXCEPTIONS = 6;

  private final Machine machine;
  private final Interpreter interpreter;
  private final Map<String, Exporter.Exit> failures = new LinkedHashMap<>();
  private final List<Exporter.Exit> wholeFailures = new ArrayList<>();
  private final List<Exporter.Exit> exits = new ArrayList<>();
  private int sendsOfCall;
  private int keysOfCall;
  private List<Value> consumed = List.of();

  private MethodRun(Machine machine, ReachQueries reach, Summaries summaries) {
    this.machine = machine;
    this.interpreter = new Interpreter(machine, reach, summaries);
  }

  /**
   * The arguments start with the receiver or the captured values, and end with a subscriber's
   * context if there is one.
   */
  public static MethodRun of(
      Machine machine,
      ReachQueries reach,
      Summaries summaries,
      Callee callee,
      List<Value> arguments) {
    MethodRun run = new MethodRun(machine, reach, summaries);
    Value result = machine.under(run, () -> run.start(callee, arguments));
    if (machine.state().reachable()) {
      run.exits.add(new Exporter.Exit(true, result, machine.state()));
    }
    run.exits.addAll(run.failures.values());
    run.exits.addAll(run.wholeFailures);
    run.finish(result);
    return run;
  }

  /** A way to call methods from outside the program, as a framework does. */
  public static Invoker invoker(Machine machine, ReachQueries reach, Summaries summaries) {
    return new Interpreter(machine, reach, summaries);
  }

  private Value start(Callee callee, List<Value> given) {
    boolean subscribes = machine.context().subscribes();
    List<Value> arguments = subscribes ? given.subList(0, given.size() - 1) : given;
    List<MethodDef> targets = callee.targets();
    if (targets != null) {
      return interpreter
          .calls()
          .enterAny(targets, arguments.get(0), arguments.subList(1, arguments.size()));
    }
    MethodDef method = callee.code().method();
    machine.moveTo(method.place());
    Body body = method.body();
    if (method.is(Modifier.ABSTRACT)) {
      interpreter.clients().runProviders(method);
      return Constant.NULL;
    }
    Webhooks.enter(machine, method, arguments);
    Supplier<Value> code =
        () -> {
          Value result =
              body == null
                  ? machine.node(Origin.ANSWER, method.returnType(), method.name(), arguments)
                  : new Activation(
                          machine,
                          interpreter,
                          body,
                          interpreter.scopes().delivered(method, arguments))
                      .run();
          machine.moveTo(method.place());
          return result;
        };
    Value result =
        interpreter
            .scopes()
            .triggered(method, () -> interpreter.scopes().around(method, arguments, code));
    return subscribes && machine.state().reachable()
        ? interpreter.library().publishers().subscribe(result, given.get(given.size() - 1))
        : result;
  }

  @Override
  public boolean catches(@Nullable Value exception, State failed) {
    if (exception != null && keepsWhole(exception, failed)) {
      wholeFailures.add(new Exporter.Exit(false, exception, failed));
      return true;
    }
    String type =
        exception == null
            ? ""
            : failures.size() < MAX_EXCEPTION_TYPES || failures.containsKey(exception.type())
                ? exception.type()
                : Types.UNKNOWN;
    Exporter.Exit known = failures.get(type);
    // What any other exception holds is not followed, so one of its type stands for all.
    Value thrown =
        known != null
            ? known.value()
            : exception == null
                ? null
                : Node.of(
                        exception instanceof Node it
                                && it.type().equals(type)
                                && !it.isExternal()
                                && it.origin().isTransparent()
                            ? Origin.BUILT
                            : Origin.UNKNOWN,
                        type)
                    .at(Point.ALWAYS);
    failures.put(
        type,
        new Exporter.Exit(
            false, thrown, machine.join(known == null ? null : known.state(), failed)));
    return true;
  }

  /**
   * An exception that is made from a payment's failure may hold a flag that says whether to retry.
   */
  private boolean keepsWhole(Value exception, State failed) {
    boolean translates =
        failed.outcome().mayHaveFailed()
            || Conditions.showsNothingPaid(failed)
            || machine.context().depth() == Depth.ALL;
    return translates
        && machine.context().mode() == Context.Mode.REPEATED
        && wholeFailures.size() < MAX_WHOLE_EXCEPTIONS
        && exception instanceof Node node
        && (node.isInput() || (node.origin() == Origin.OBJECT && Handlers.isOwn(machine, node)));
  }

  /** Runs the functions and publishers that the method has made and nothing has run. */
  private void finish(Value result) {
    Effects effects = machine.effects();
    if (!machine.state().reachable() && !exits.isEmpty()) {
      machine.setState(exits.get(0).state());
    }
    boolean setsUp = machine.context().mode().isSetUp();
    Set<Node> escaping =
        effects.unrun().isEmpty() || exits.isEmpty()
            ? Set.of()
            : new Exporter(machine, exits).escaping(exits.get(0));
    runLate(
        node -> !setsUp && node.origin() == Origin.PUBLISHER && !escaping.contains(node), result);
    sendsOfCall = effects.sends().size();
    keysOfCall = effects.keys().size();
    consumed = List.copyOf(effects.consumed());
    // What it gives back is its caller's to run, and is run here for the sake of callers out of
    // sight.
    boolean asRoot = machine.context().equals(Context.ROOT);
    boolean callersInSight = machine.code().method().is(Modifier.PRIVATE);
    runLate(
        node ->
            !setsUp
                && (!escaping.contains(node)
                    || (asRoot && !(callersInSight && node.origin() == Origin.FUNCTION))),
        result);
    if (!setsUp) {
      interpreter.library().interceptors().runRegistered();
    }
  }

  private void runLate(Predicate<Node> due, Value result) {
    Set<Node> unrun = machine.effects().unrun();
    Set<Long> done = new HashSet<>();
    while (true) {
      // The newest first, since it may be the one that wraps the others.
      Node node = unrun.stream().filter(due).reduce((older, newer) -> newer).orElse(null);
      if (node == null) {
        return;
      }
      unrun.remove(node);
      Point made = node.createdAt();
      boolean publisher = node.origin() == Origin.PUBLISHER;
      // A function may make another like itself, for ever.
      if (made.hasTrail()
          && done.add(
              Digest.mix(
                  made.place().hashCode(),
                  publisher
                      ? Objects.hashCode(made.pass()) + made.trail().first().hashCode()
                      : made.trail().first().place().hashCode()))) {
        String type =
            node.type().equals(Types.UNKNOWN) && result.options().contains(node)
                ? machine.code().method().returnType()
                : node.type();
        machine.at(
            new Trail(made.trail().first(), null),
            publisher ? made.pass() : null,
            () ->
                machine.under(
                    (exception, failed) -> true,
                    () ->
                        machine.maybe(
                            () ->
                                publisher
                                    ? interpreter
                                        .library()
                                        .publishers()
                                        .subscribe(node, machine.unknown(Types.UNKNOWN))
                                    : interpreter.scopes().callLate(node, type))));
      }
    }
  }

  public List<Exporter.Exit> exits() {
    return exits;
  }

  public List<Value> consumed() {
    return consumed;
  }

  /**
   * Whether a call of the method makes the send, as opposed to a job or an interceptor that it only
   * sets up.
   */
  public boolean makes(Send send) {
    return send.number() < sendsOfCall && isOwn(send.point());
  }

  public List<Node> keys() {
    return machine.effects().keys().subList(0, keysOfCall).stream()
        .filter(key -> isOwn(key.createdAt()))
        .toList();
  }

  private static boolean isOwn(Point point) {
    return point.hasTrail()
        && point.provider() == null
        && point.scopes().stream().noneMatch(scope -> scope.has(Scope.Trait.TRIAL));
  }
}
