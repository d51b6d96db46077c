package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Conditions;
import dev.idemlint.core.machine.Handlers;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code Optional}s, futures and null helpers, each of which stands for the value in it. */
final class OptionalOperations {
  private final Machine machine;
  private final Invoker invoker;
  private final Conditions conditions;

  OptionalOperations(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.invoker = invoker;
    this.conditions = machine.conditions();
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    Value tested = call.arguments().isEmpty() ? call.subject() : call.argument(0);
    return switch (operation) {
      case IS_ABSENT -> new Condition(tested, Condition.Test.NOT_EMPTY, false);
      case IS_PRESENT -> new Condition(tested, Condition.Test.NOT_EMPTY, true);
      case FIRST_PRESENT -> firstPresent(call.operands());
      case ON_FAILURE -> recover(call);
      default ->
          invoker.isFunction(call.argument(0))
              ? withFunction(operation, call)
              : withUnseenFunction(operation, call);
    };
  }

  private static @Nullable Value withUnseenFunction(Operation operation, Invocation call) {
    return operation == Operation.FILTER && call.owner().equals(Optional.class.getName())
        ? Choice.of(call.subject(), Constant.NULL)
        : null;
  }

  private Value firstPresent(List<Value> operands) {
    Value first = operands.get(0);
    Value value =
        first instanceof Node node && node.origin() == Origin.FUNCTION
            ? invoker.call(first, List.of())
            : first;
    if (operands.size() == 1) {
      return value;
    }
    Value present = Choice.of(Choice.withoutNull(value));
    Value fallback = operands.get(1);
    // An eager fallback is evaluated before the test, but is used only after it.
    Value result =
        conditions.orElse(value, () -> firstPresent(operands.subList(1, operands.size())));
    if (fallback.mayBeFresh() && result != present) {
      machine.effects().fallbacks().put(fallback, value);
    }
    return result;
  }

  private @Nullable Value withFunction(Operation operation, Invocation call) {
    Value subject = call.subject();
    Supplier<Value> present =
        () ->
            invoker.call(
                call.argument(0),
                List.of(
                    operation == Operation.APPLY_IF_PRESENT
                        ? Choice.of(Choice.withoutNull(subject))
                        : subject));
    switch (operation) {
      case APPLY -> {
        return present.get();
      }
      case APPLY_IF_PRESENT -> {
        return conditions.branch(subject, present, () -> Constant.NULL);
      }
      case FILTER -> {
        // A retry's specification has a filter too, which tests failures and not the receiver.
        if (subject instanceof Node spec
            && spec.origin().isTransparent()
            && !spec.maker().isEmpty()
            && !machine.hasRole(spec.maker(), Role.VALUE)
            && !Types.isJdk(call.owner())) {
          return null;
        }
        Value kept = conditions.branch(subject, present, () -> new Constant(false));
        return conditions.choose(kept, () -> subject, () -> Constant.NULL);
      }
      case ON_COMPLETE -> {
        Value function = call.argument(0);
        Value given =
            machine.anyOf(
                List.of(
                    () -> invoker.call(function, List.of(subject, Constant.NULL)),
                    () -> invoker.call(function, List.of(Constant.NULL, fail(List.of())))));
        return Choice.of(Choice.withoutNull(Choice.of(subject, given)));
      }
      default ->
          conditions.branch(subject, present, () -> invoker.call(call.argument(1), List.of()));
    }
    return subject;
  }

  /** An exception's class may stand before the function. */
  private Value recover(Invocation call) {
    boolean typed = !invoker.isFunction(call.argument(0)) && invoker.isFunction(call.argument(1));
    List<String> types =
        typed ? RetrySettingsReader.exceptionsIn(machine, call.argument(0)) : List.of();
    return Choice.of(
        call.subject(),
        machine.maybe(() -> invoker.call(call.argument(typed ? 1 : 0), List.of(fail(types)))));
  }

  /** Goes on as a handler of those types does, and gives what it has caught. */
  private Value fail(List<String> types) {
    machine.setState(Handlers.entering(machine, machine.state(), types));
    return Handlers.caught(machine, Types.UNKNOWN);
  }
}
