package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Tests;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Condition;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code Optional}s, futures and null helpers, each of which stands for the value in it. */
final class OptionalOperations {
  private final Machine machine;
  private final Functions functions;
  private final Tests tests;

  OptionalOperations(Machine machine, Functions functions) {
    this.machine = machine;
    this.functions = functions;
    this.tests = new Tests(machine);
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    Value subject = call.arguments().isEmpty() ? call.subject() : call.argument(0);
    return switch (operation) {
      case IS_ABSENT -> new Condition(subject, Condition.Test.NOT_EMPTY, false);
      case IS_PRESENT -> new Condition(subject, Condition.Test.NOT_EMPTY, true);
      case FIRST_PRESENT -> firstPresent(call.operands());
      case APPLY -> map(call);
      case IF_PRESENT -> ifPresent(call);
      default -> onFailure(call);
    };
  }

  private Value firstPresent(List<Value> operands) {
    Value first = operands.get(0);
    Value value = first instanceof Closure ? functions.call(first, List.of()) : first;
    if (operands.size() == 1) {
      return value;
    }
    Value present = Choice.of(Choice.withoutNull(value));
    Value fallback = operands.get(1);
    // An eager fallback is evaluated before the test, but is used only after it.
    Value result = tests.orElse(value, () -> firstPresent(operands.subList(1, operands.size())));
    if (fallback.mayBeFresh() && result != present) {
      machine.recording().fallbacks().put(fallback, value);
    }
    return result;
  }

  private @Nullable Value map(Invocation call) {
    Value function = call.argument(0);
    if (!functions.isFunction(function)) {
      return null;
    }
    Value subject = call.subject();
    if (!mayBeEmpty(call)) {
      return functions.call(function, List.of(subject));
    }
    Value result =
        tests.branch(
            subject,
            () -> functions.call(function, List.of(Choice.of(Choice.withoutNull(subject)))),
            () -> Constant.NULL);
    return result;
  }

  /** A future of nothing still runs what follows it. */
  private static boolean mayBeEmpty(Invocation call) {
    return call.name().equals("map") || call.name().equals("flatMap");
  }

  private @Nullable Value ifPresent(Invocation call) {
    Value function = call.argument(0);
    if (!functions.isFunction(function)) {
      return null;
    }
    Value subject = call.subject();
    Supplier<Value> present = () -> functions.call(function, List.of(subject));
    if (call.name().startsWith("when")) {
      afterFailure(present);
    } else if (call.name().equals("filter")) {
      Value kept = tests.branch(subject, present, () -> new Constant(false));
      return tests.assume(kept, false).reachable() ? Choice.of(subject, Constant.NULL) : subject;
    } else {
      tests.branch(subject, present, () -> functions.call(call.argument(1), List.of()));
    }
    return subject;
  }

  private Value onFailure(Invocation call) {
    Value recovered = afterFailure(() -> functions.call(call.argument(0), List.of()));
    return Choice.of(call.subject(), recovered);
  }

  private Value afterFailure(Supplier<Value> code) {
    return machine.maybe(
        () -> {
          machine.setState(machine.state().with(machine.state().outcome().caught()));
          return code.get();
        });
  }
}
