package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Streams and {@code forEach}. All operators of one pipeline share one scope, as a loop's body
 * does.
 */
final class Streams {
  /** A stream's items in the two passes of its scope. */
  private record Pipeline(Scope scope, List<Value> items) implements Node.Detail {}

  private enum Source implements Node.Detail {
    ITEMS,
    NUMBERS
  }

  private static final String STREAM = "java.util.stream.Stream";

  private final Machine machine;
  private final Functions functions;
  private final Containers containers;
  private final Repeater repeater;

  Streams(Machine machine, Functions functions, Containers containers) {
    this.machine = machine;
    this.functions = functions;
    this.containers = containers;
    this.repeater = new Repeater(machine);
  }

  boolean isStream(Value value) {
    return value instanceof Node node
        && (node.detail() instanceof Pipeline || node.detail() instanceof Source);
  }

  static boolean onlyCounts(Value value) {
    return value instanceof Node node && node.detail() == Source.NUMBERS;
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    if (operation == Operation.STREAM) {
      boolean typed = call.type().startsWith("java.");
      String type = typed ? call.type() : STREAM;
      return onlyCounts(call.subject()) ? numbers(type) : over(call.subject(), type);
    } else if (operation == Operation.RANGE) {
      return numbers(call.type());
    }
    Value function = call.argument(-1);
    if (!functions.isFunction(function)) {
      return call.name().equals("collect") ? call.subject() : null;
    }
    return each(
        call.subject(),
        call.name(),
        item -> {
          Value result = functions.call(function, List.of(item, item));
          return operation == Operation.EACH_MAP ? result : item;
        });
  }

  /** A stream of which only the first result is taken ends at a success, as a loop that returns. */
  void stopsEarly(Value stream) {
    if (stream instanceof Node node && node.detail() instanceof Pipeline pipeline) {
      pipeline.scope.add(Scope.Trait.TESTS_REPLY);
    }
  }

  Node over(Value container, String type) {
    Node stream = containers.copyOf(type, List.of(container));
    stream.setDetail(Source.ITEMS);
    return stream;
  }

  Node numbers(String type) {
    Node stream = machine.unknown(type);
    stream.setDetail(Source.NUMBERS);
    return stream;
  }

  /** Does something for each item, and gives a stream of the results. */
  Value each(Value source, String name, UnaryOperator<Value> action) {
    Pipeline known =
        source instanceof Node node
                && node.detail() instanceof Pipeline pipeline
                && Objects.equals(pipeline.scope.opening().pass(), machine.pass())
            ? pipeline
            : null;
    Scope scope = known != null ? known.scope : repeater.open(Scope.Form.LOOP, "`" + name + "`");
    List<Value> results = new ArrayList<>();
    int passes = known != null ? known.items.size() : repeater.canRepeat() ? 2 : 1;
    for (int i = 0; i < passes; i++) {
      int index = i;
      Supplier<Value> item =
          () -> known != null ? known.items.get(index) : containers.draw(source, scope);
      results.add(repeater.pass(scope, i + 1, () -> machine.maybe(() -> action.apply(item.get()))));
    }
    Node stream = containers.listOf(STREAM, results);
    stream.setDetail(new Pipeline(scope, results));
    return stream;
  }
}
