package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Streams and {@code forEach}. All operators of one pipeline share one scope, as a loop's body
 * does.
 */
final class Streams {
  private static final String STREAM = Stream.class.getName();

  private final Machine machine;
  private final Invoker invoker;
  private final Containers containers;

  /** What a filter has found of each item that it lets through. */
  private final Map<Value, Value> filtered = new HashMap<>();

  /** The streams that may have paid for items which do not come out of them. */
  private final Set<Value> lossy = new HashSet<>();

  Streams(Machine machine, Invoker invoker, Containers containers) {
    this.machine = machine;
    this.invoker = invoker;
    this.containers = containers;
  }

  static boolean isStream(Value value) {
    return value instanceof Node node && node.detail() instanceof Detail.Stream;
  }

  static boolean onlyCounts(Value value) {
    return value instanceof Node node
        && node.detail() instanceof Detail.Stream stream
        && stream.onlyCounts();
  }

  private static @Nullable Scope scopeOf(Value value) {
    return value instanceof Node node && node.detail() instanceof Detail.Stream stream
        ? stream.scope()
        : null;
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    if (operation == Operation.STREAM) {
      String type = Types.isJdk(call.type()) ? call.type() : STREAM;
      return onlyCounts(call.subject()) ? numbers(type) : over(call.subject(), type);
    } else if (operation == Operation.RANGE) {
      return numbers(call.type());
    }
    Value function = call.argument(-1);
    if (!invoker.isFunction(function)) {
      return operation == Operation.COLLECT ? call.subject() : null;
    }
    List<Value> results = new ArrayList<>();
    int sends = machine.effects().sends().size();
    Value stream =
        each(
            call.subject(),
            call.name(),
            item -> {
              Value test = scopeOf(call.subject()) == null ? null : filtered.get(item);
              State passed =
                  test == null ? machine.state() : machine.conditions().assume(test, true);
              machine.setState(
                  passed.reachable() ? machine.state().with(passed.facts()) : machine.state());
              Value result = invoker.call(function, List.of(item, item));
              if (machine.catalogue().means(Meaning.FILTERS, call.name())) {
                filtered.put(item, result);
              }
              results.add(result);
              return operation == Operation.EACH_MAP ? result : item;
            });
    results.forEach(result -> keepGuards(call.name(), operation == Operation.EACH_MAP, result));
    boolean keepsAll =
        operation == Operation.EACH_MAP
            && sends < machine.effects().sends().size()
            && results.stream().flatMap(it -> it.options().stream()).noneMatch(Constant::isNull);
    if (!keepsAll
        && machine.effects().sends().stream()
            .anyMatch(it -> it.point().isIn(Objects.requireNonNull(scopeOf(stream))))) {
      lossy.add(stream);
    }
    return stream;
  }

  /** Only the items whose claim was won come out of a filter, or are mapped to something. */
  void keepGuards(String operator, boolean maps, Value result) {
    if (maps) {
      keepGuards(new Condition(result, Condition.Test.NOT_NULL, true), true);
    } else if (machine.catalogue().means(Meaning.FILTERS, operator)) {
      keepGuards(result, true);
    } else if (machine.catalogue().means(Meaning.FILTERS_OUT, operator)) {
      keepGuards(result, false);
    }
  }

  private void keepGuards(Value passed, boolean outcome) {
    // That a mapped value is there does not show a claim to be won.
    keepGuards(
        machine.conditions().assume(passed, outcome).facts(),
        fact ->
            !(passed instanceof Condition test
                && test.test() == Condition.Test.NOT_NULL
                && test.subject() == fact.subject()));
  }

  void keepGuards(Facts passed, Predicate<Fact> shows) {
    State state = machine.state();
    for (Fact fact : passed.since(state.facts())) {
      state = shows.test(fact) && fact.mayShowGuard() ? state.with(fact) : state;
    }
    machine.setState(state);
  }

  /**
   * A stream of which only the first result is taken runs for one item, or if it drops some
   * results, ends at a success as a loop that returns does.
   */
  void stopsEarly(Value stream) {
    Scope scope = scopeOf(stream);
    if (scope != null) {
      scope.add(lossy.contains(stream) ? Scope.Trait.TESTS_REPLY : Scope.Trait.ONE_ITEM);
    }
  }

  /** A list or a stream, cut down to one item. */
  Value first(Invocation call) {
    Value source = call.subject();
    if (scopeOf(source) != null) {
      stopsEarly(source);
      return source;
    }
    Node cut = over(source, call.type());
    machine.memory().write(cut, Slot.SINGLE, new Constant(true));
    return cut;
  }

  Node over(Value container, String type) {
    return containers.copyOf(
        Node.of(Origin.BUILT, type).detail(new Detail.Stream(null, false)), List.of(container));
  }

  /** A stream's items as one value, which is no stream. */
  Value gathered(Value source) {
    return isStream(source)
        ? containers.copyOf(Node.of(Origin.BUILT, Types.UNKNOWN), List.of(source))
        : source;
  }

  Node numbers(String type) {
    return Node.of(Origin.UNKNOWN, type).detail(new Detail.Stream(null, true)).at(machine.now());
  }

  /** Does something for each item, and gives a stream of the results. */
  Value each(Value source, String name, UnaryOperator<Value> action) {
    Scope shared = scopeOf(source);
    // One item may have been mapped to many.
    boolean continues =
        shared != null
            && Objects.equals(shared.opening().pass(), machine.pass())
            && !(shared.has(Scope.Trait.ONE_ITEM)
                && containers.elements(source).stream().anyMatch(Streams::isStream));
    Scope scope =
        shared != null && continues
            ? shared
            : machine.repeater().open(Scope.Form.LOOP, "`" + name + "`");
    List<Value> known =
        continues ? List.copyOf(machine.memory().slots((Node) source).values()) : List.of();
    List<Value> results = new ArrayList<>();
    int passes = machine.repeater().canRepeat() ? 2 : 1;
    for (int i = 0; i < passes; i++) {
      int index = i;
      Supplier<Value> item =
          () -> index < known.size() ? known.get(index) : containers.draw(source, scope);
      results.add(
          machine
              .repeater()
              .pass(scope, i + 1, () -> machine.maybe(() -> action.apply(item.get()))));
    }
    // A search through the provider's payments is as much a look-up as their list is.
    Node lookUp = Lineage.firstInfluence(source, node -> node.is(Mark.LOOK_UP));
    return containers.listOf(
        Node.of(Origin.BUILT, STREAM)
            .parts(lookUp == null ? List.of() : List.of(lookUp))
            .detail(new Detail.Stream(scope, false)),
        results);
  }
}
