package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.machine.Failures;
import dev.idemlint.core.machine.Handlers;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.RetryTests;
import dev.idemlint.core.program.RetryPolicy;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The retry calls of libraries: callbacks, decorated functions and reactive operators. */
public final class Retries {
  private final Machine machine;
  private final Invoker invoker;
  private final Publishers publishers;

  Retries(Machine machine, Invoker invoker, Publishers publishers) {
    this.machine = machine;
    this.invoker = invoker;
    this.publishers = publishers;
  }

  public static Scope open(Machine machine, Detail.Retrying retry) {
    return new Scope(Scope.Form.RETRY, retry.name(), retry.place(), machine.now())
        .under(retry.policy());
  }

  @Nullable Value call(Entry entry, Invocation call) {
    boolean resubscribes = entry.flag(Attribute.RESUBSCRIBES);
    Value callback = resubscribes ? call.subject() : callback(entry, call);
    if (callback == null) {
      return null;
    }
    RetrySettingsReader settings = new RetrySettingsReader(machine, entry, call, callback);
    RetryPolicy policy = settings.policy();
    if (policy == null && (resubscribes || entry.flag(Attribute.DECORATES))) {
      return entry.has(Attribute.NEEDS)
              && invoker.isFunction(call.argument(0))
              && call.argument(0) != callback
          ? null
          : callback;
    }
    if (policy == null) {
      return invoker.call(callback, List.of());
    }
    Detail.Retrying retry = new Detail.Retrying("`" + call.label() + "`", machine.place(), policy);
    RetryTests tests = settings.tests(invoker);
    if (resubscribes) {
      return publishers.assemble(publishers.typeOf(call), retry, tests.partsWith(callback));
    }
    if (entry.flag(Attribute.DECORATES)) {
      Node function =
          Node.of(Origin.FUNCTION, call.type())
              .label(call.name())
              .parts(tests.partsWith(callback))
              .detail(retry)
              .mark(Mark.PRESENT)
              .at(machine.now());
      machine.leaveToRun(function);
      return function;
    }
    Failures failures = new Failures(machine);
    Scope scope = open(machine, retry);
    Value result =
        machine.under(
            failures,
            () ->
                machine
                    .repeater()
                    .retry(scope, tests, invoker, () -> invoker.call(callback, List.of())));
    // A second function recovers from the last failure.
    for (Value other : call.arguments()) {
      if (other != callback
          && other instanceof Node function
          && function.origin() == Origin.FUNCTION) {
        fallBack(
            machine,
            new Scope(
                    Scope.Form.FALLBACK,
                    "the recovery of " + retry.name(),
                    machine.place(),
                    machine.now())
                .following(scope),
            failures,
            policy.retryOn(),
            () -> invoker.call(other, List.of()));
      }
    }
    return result;
  }

  /** Runs a fallback from where the code before it has failed with one of those exceptions. */
  public static void fallBack(
      Machine machine,
      Scope fallback,
      Failures failures,
      List<String> exceptions,
      Supplier<Value> code) {
    State failed =
        Handlers.entering(
            machine, Objects.requireNonNullElse(failures.state(), machine.state()), exceptions);
    fallback.addIf(failed.outcome().isUnpaid(), Scope.Trait.ONLY_AFTER_UNPAID);
    machine.maybe(
        () -> {
          machine.setState(failed);
          return machine.repeater().pass(fallback, 1, code);
        });
  }

  private @Nullable Value callback(Entry entry, Invocation call) {
    List<Value> candidates =
        entry.has(Attribute.ARGUMENT)
            ? List.of(call.argument(entry.number(Attribute.ARGUMENT, 0)))
            : call.operands();
    Value found = null;
    for (Value candidate : candidates) {
      found = invoker.isFunction(candidate) ? candidate : found;
    }
    if (found == null) {
      candidates.forEach(machine.demands()::requireItself);
    }
    return found;
  }
}
