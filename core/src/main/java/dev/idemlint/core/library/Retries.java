package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The retry calls of libraries: callbacks, decorated functions and reactive operators. */
public final class Retries {
  /** A function that runs another under a retry. */
  public interface Decorated extends Node.Detail {
    Value call(List<Value> arguments);
  }

  private final Machine machine;
  private final Functions functions;
  private final Publishers publishers;
  private final Repeater repeater;

  Retries(Machine machine, Functions functions, Publishers publishers) {
    this.machine = machine;
    this.functions = functions;
    this.publishers = publishers;
    this.repeater = new Repeater(machine);
  }

  @Nullable Value call(Entry entry, Invocation call) {
    boolean resubscribes = entry.flag(Attribute.RESUBSCRIBES);
    Value callback = resubscribes ? call.subject() : callback(entry, call);
    if (callback == null) {
      return null;
    }
    Settings settings = new Settings(machine, entry, call, callback);
    if (!settings.hasWhatItNeeds() || settings.isOff()) {
      return resubscribes || entry.flag(Attribute.DECORATES)
          ? unrepeated(entry, call, callback)
          : functions.call(callback, List.of());
    }
    String name = "`" + call.label() + "`";
    Place place = machine.place();
    Supplier<Scope> open =
        () -> {
          Scope scope = new Scope(Scope.Form.RETRY, name, place, machine.now());
          repeater.retriesOn(scope, settings.exceptions());
          if (entry.flag(Attribute.STORES_ARGUMENTS)) {
            scope.add(Scope.Trait.STORES_ARGUMENTS);
          }
          return scope;
        };
    if (resubscribes) {
      return resubscribing(publishers.typeOf(call), callback, open);
    }
    Decorated retried =
        arguments -> repeater.retry(open.get(), () -> functions.call(callback, arguments));
    if (!entry.flag(Attribute.DECORATES)) {
      Value result = retried.call(List.of());
      // A second function recovers from the last failure.
      for (Value other : call.arguments()) {
        if (other != callback && other instanceof Closure) {
          machine.maybe(() -> functions.call(other, List.of()));
        }
      }
      return result;
    }
    Node function = machine.node(Origin.UNKNOWN, call.type(), call.name(), List.of(callback));
    function.setDetail(retried);
    function.set(Node.Flag.SOLID);
    machine.recording().leftToRun().add(function);
    return function;
  }

  private static @Nullable Value unrepeated(Entry entry, Invocation call, Value callback) {
    return entry.has(Attribute.NEEDS) && call.argument(0) instanceof Closure ? null : callback;
  }

  /** A publisher that subscribes to another again after a failure. */
  public Value resubscribing(String type, Value upstream, Supplier<Scope> open) {
    return publishers.assemble(
        type,
        "retry",
        List.of(upstream),
        context -> repeater.retry(open.get(), () -> publishers.subscribe(upstream, context)));
  }

  private @Nullable Value callback(Entry entry, Invocation call) {
    List<Value> candidates =
        entry.has(Attribute.ARGUMENT)
            ? List.of(call.argument(entry.number(Attribute.ARGUMENT, 0)))
            : call.operands();
    Value found = null;
    for (Value candidate : candidates) {
      if (functions.isFunction(candidate)) {
        found = candidate;
      }
    }
    if (found == null) {
      candidates.forEach(machine.demands()::needItself);
    }
    return found;
  }
}
