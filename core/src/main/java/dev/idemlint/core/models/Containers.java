package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Maps, lists and arrays. Entries under constant keys are told apart. */
public final class Containers {
  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Invoker invoker;
  private final Cells cells;

  Containers(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = machine.contents();
    this.invoker = invoker;
    this.cells = new Cells(machine, invoker);
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    Value container = call.subject();
    Value key = call.argument(0);
    // A map stands for the set of its keys too.
    boolean asksForKey =
        operation == Operation.HAS
            && machine.supertypes(container.type()).contains(Map.class.getName());
    return switch (asksForKey ? Operation.HAS_KEY : operation) {
      case MAP_OF -> mapOf(call);
      case ENTRY_OF -> entryOf(call);

      case ENTRY_KEY ->
          memory.has(container, Slot.ENTRY_KEY)
              ? sideOf(container, Slot.ENTRY_KEY)
              : keyOfDrawn(container);
      case ENTRY_VALUE -> sideOf(container, Slot.ENTRY_VALUE);
      case LIST_OF -> listOf(Node.of(Origin.BUILT, call.type()), spread(call.arguments()));
      case COPIES ->
          listOf(Node.of(Origin.BUILT, call.type()), List.of(call.argument(1), call.argument(1)));
      case COPY ->
          copyOf(
              Node.of(Origin.BUILT, call.type()),
              call.operands().size() > 1 || machine.catalogue().hasRole(call.type(), Role.MAP)
                  ? spread(call.operands())
                  : call.operands());
      case PUT, PUT_FLUENT -> put(call, operation == Operation.PUT_FLUENT);
      case PUT_ALL -> putAll(container, key);
      case PUT_IF_ABSENT -> putIfAbsent(container, key, call.argument(1));
      case COMPUTE_IF_ABSENT ->
          isSet(container, key)
              ? get(container, key)
              : machine
                  .conditions()
                  .orElse(
                      get(container, key),
                      () -> set(container, key, invoker.call(call.argument(1), List.of(key))));
      case COMPUTE ->
          set(container, key, invoker.call(call.argument(1), List.of(key, get(container, key))));
      case GET -> getOrDefault(call);
      case HAS ->
          new Condition(
              machine.node(Origin.ANSWER, Types.UNKNOWN, call.name(), revealed(call.operands())),
              Condition.Test.NOT_EMPTY,
              true);
      case HAS_KEY ->
          isSet(container, key)
              ? new Constant(true)
              : new Condition(get(container, key), Condition.Test.NOT_EMPTY, true);
      case REMOVE -> remove(call);
      case ADD -> add(call);
      case NEXT -> next(call);
      default -> cells.apply(operation, call);
    };
  }

  private List<Value> revealed(List<Value> values) {
    return values.stream().map(memory::reveal).toList();
  }

  /** An array that a compiler has packed stands for the arguments in it. */
  public List<Value> spread(List<Value> arguments) {
    List<Value> all = new ArrayList<>();
    for (Value argument : arguments) {
      if (argument instanceof Node node
          && node.origin() == Origin.OBJECT
          && Types.isArray(node.type())) {
        all.addAll(elements(argument));
      } else {
        all.add(argument);
      }
    }
    return all;
  }

  /** The entries that have been seen to be put in. */
  List<Value> elements(Value container) {
    List<Value> all = new ArrayList<>();
    for (Node node : Node.in(container)) {
      if (machine.classOf(node.type()) == null || node.origin() != Origin.OBJECT) {
        memory
            .slots(node)
            .forEach(
                (slot, value) ->
                    all.addAll(slot.isEntry() ? Choice.withoutNull(value) : List.of()));
      }
    }
    return all;
  }

  Node listOf(Node.Builder kind, List<Value> elements) {
    Node list = memory.allocate(kind.mark(Mark.CONTAINER));
    Map<Slot, Value> slots = new LinkedHashMap<>();
    for (Value element : elements) {
      slots.put(Slot.index(slots.size()), element);
    }
    memory.writeAll(list, slots);
    return list;
  }

  private Value mapOf(Invocation call) {
    Node map = memory.allocate(Node.of(Origin.BUILT, call.type()).mark(Mark.CONTAINER));
    for (int i = 0; i + 1 < call.arguments().size(); i += 2) {
      set(map, call.argument(i), call.argument(i + 1));
    }
    return map;
  }

  private Value entryOf(Invocation call) {
    Value entry = mapOf(call);
    memory.write(entry, Slot.ENTRY_KEY, call.argument(0));
    memory.write(entry, Slot.ENTRY_VALUE, call.argument(1));
    return entry;
  }

  /** Null for an entry that was not seen to be made. */
  private @Nullable Value sideOf(Value entry, Slot side) {
    return memory.has(entry, side)
        ? Choice.map(entry, it -> Objects.requireNonNullElse(memory.peek(it, side), it))
        : null;
  }

  /** An entry that a loop has drawn is any of the map's values, or the item that stands for all. */
  private static @Nullable Value keyOfDrawn(Value entry) {
    List<Value> items = new ArrayList<>(Node.in(entry));
    items.removeIf(it -> !(it instanceof Node node && node.origin() == Origin.ITEM));
    return items.isEmpty() ? null : Choice.of(items);
  }

  Node copyOf(Node.Builder kind, List<Value> operands) {
    List<Value> sources = new ArrayList<>(operands);
    sources.removeIf(source -> source.type().equals("long") || source.type().equals("int"));
    Node copy =
        memory.allocate(
            kind.parts(sources)
                .markIf(
                    sources.stream()
                        .allMatch(it -> it instanceof Constant || Memory.isComplete(it)),
                    Mark.CONTAINER));
    for (Value source : sources) {
      for (Node node : Node.in(source)) {
        Map<Slot, Value> slots = new LinkedHashMap<>(memory.slots(node));
        // A map that is made of entries is none itself.
        slots.remove(Slot.ENTRY_KEY);
        slots.remove(Slot.ENTRY_VALUE);
        memory.writeAll(copy, slots);
      }
    }
    return copy;
  }

  private Value put(Invocation call, boolean fluent) {
    Value old = fluent ? call.subject() : get(call.subject(), call.argument(0));
    set(call.subject(), call.argument(0), call.argument(1));
    return old;
  }

  private Slot slotFor(Value key) {
    return Slot.entry(contents.snapshot(memory.reveal(key)));
  }

  public Value set(Value container, Value key, Value value) {
    contents.put(container, slotFor(key), value);
    return value;
  }

  private Value putAll(Value container, Value source) {
    for (Node node : Node.in(source)) {
      if (memory.has(node, Slot.index(0))) {
        elements(node).forEach(element -> add(container, element));
      } else {
        memory.writeAll(container, memory.slots(node));
      }
      if (!Memory.isComplete(node)) {
        memory.write(container, Slot.entry(node), node);
        memory.write(container, Slot.HIDDEN_HEADERS, node);
      }
    }
    return container;
  }

  private Value putIfAbsent(Value container, Value key, Value value) {
    Value old = get(container, key);
    machine.effects().fallbacks().put(value, old);
    if (!isSet(container, key)) {
      machine.conditions().orElse(old, () -> set(container, key, value));
    }
    return old;
  }

  /**
   * Whether every path has put the entry in. A value of which nothing is known is still a value.
   */
  boolean isSet(Value container, Value key) {
    Value entry = container instanceof Node ? memory.peek(container, slotFor(key)) : null;
    return entry != null
        && entry.options().stream()
            .noneMatch(
                it ->
                    Constant.isNull(it)
                        || (it instanceof Node node && node.isPropertyOf(container)));
  }

  private Value getOrDefault(Invocation call) {
    Value value =
        get(call.subject(), call.arguments().isEmpty() ? positionOf(call) : call.argument(0));
    return call.arguments().size() < 2
        ? value
        : machine.conditions().orElse(value, () -> call.argument(1));
  }

  /** Where the first or the last element is. */
  private Value positionOf(Invocation call) {
    return machine.catalogue().means(Meaning.LAST_ELEMENT, call.name())
        ? Node.of(Origin.DERIVED, "int").label(call.name()).at(machine.now())
        : new Constant(0L);
  }

  public Value get(Value container, Value key) {
    for (Node counter : Lineage.computing(key, Origin.COUNTER)) {
      if (counter.detail() instanceof Detail.Progression it && it.loop() != null) {
        return draw(container, it.loop());
      }
    }
    // A letter that is drawn from an alphabet is as fresh as its index.
    if (key.mayBeFresh() && Types.isByteOrCharArray(container.type())) {
      return contents.derive(Types.UNKNOWN, "", List.of(container, key));
    }
    Slot slot = slotFor(key);
    Value found = null;
    for (Node node : Node.in(container)) {
      found = Choice.of(found, get(node, slot, key));
    }
    return found != null ? found : machine.unknown(Types.UNKNOWN);
  }

  private Value get(Node container, Slot slot, Value key) {
    boolean known = memory.lookUp(container, slot) != null;
    if (!known && isFreshThroughout(container)) {
      return contents.derive(Types.UNKNOWN, "", List.of(container, key));
    }
    Value found = memory.read(container, slot, Types.UNKNOWN);
    if (!known && container.is(Mark.LONG_LIVED) && slot.kind() == Slot.Kind.VARIABLE_ENTRY) {
      // A table of handlers, of which the key may pick any.
      List<Value> handlers = elements(container);
      handlers.removeIf(it -> !(it instanceof Node node && node.origin() == Origin.FUNCTION));
      handlers.add(found);
      return Choice.of(handlers);
    }
    if (known || !Memory.isComplete(container)) {
      return found;
    }
    // A key that is not constant may equal any other.
    boolean variable = slot.kind() == Slot.Kind.VARIABLE_ENTRY;
    for (Map.Entry<Slot, Value> other : memory.slots(container).entrySet()) {
      if (other.getKey().kind() == Slot.Kind.VARIABLE_ENTRY
          || (other.getKey().isEntry() && variable)) {
        found = Choice.of(found, other.getValue());
      }
    }
    // Which of them it is depends on the key.
    return variable && found instanceof Choice
        ? Choice.of(
            found, machine.node(Origin.ANSWER, Types.UNKNOWN, "get", List.of(container, key)))
        : found;
  }

  private Value remove(Invocation call) {
    Value container = call.subject();
    if (call.arguments().isEmpty()) {
      for (Node node : Node.in(container)) {
        List.copyOf(memory.slots(node).keySet())
            .forEach(slot -> memory.write(node, slot, Constant.NULL));
      }
      return Constant.NULL;
    }
    Value old = get(container, call.argument(0));
    set(container, call.argument(0), Constant.NULL);
    return old;
  }

  /** An instance method may take an index first, and a static one takes any number of elements. */
  private Value add(Invocation call) {
    List<Value> given = call.operands();
    List<Value> elements =
        call.receiver() != null || given.isEmpty()
            ? List.of(call.argument(-1))
            : spread(given.subList(1, given.size()));
    elements.forEach(element -> add(call.subject(), element));
    return machine.unknown("boolean");
  }

  private void add(Value container, Value element) {
    for (Node node : Node.in(container)) {
      memory.write(node, Slot.index(memory.slots(node).size()), element);
    }
    ClaimedItems.note(machine, container);
  }

  private Value next(Invocation call) {
    Value source = call.subject();
    Pass pass = machine.pass();
    if (pass != null
        && pass.scope().form() == Scope.Form.LOOP
        && !(source instanceof Node node && node.isMadeIn(pass.scope()))) {
      return draw(source, pass.scope());
    }
    if (isFreshThroughout(source)) {
      return contents.derive(call.type(), call.name(), List.of(source));
    }
    return withElements(
        source,
        Node.of(Origin.ANSWER, Types.UNKNOWN)
            .label(call.name())
            .parts(call.operands())
            .mark(Mark.DRAWN)
            .at(machine.now()));
  }

  /** One item of a container, for one pass of a loop. */
  Value draw(Value container, Scope loop) {
    if (Streams.onlyCounts(container)) {
      loop.add(Scope.Trait.COUNTS);
      return machine.repeater().item(loop, Origin.COUNTER, "int", List.of());
    }
    Node item = machine.repeater().item(loop, Origin.ITEM, Types.UNKNOWN, List.of(container));
    loop.addIf(
        container instanceof Node node && memory.knownSlots(node).containsKey(Slot.SINGLE),
        Scope.Trait.ONE_ITEM);
    ClaimedItems.assume(machine, container, item);
    return withElements(container, item);
  }

  /**
   * Whether it is a fresh value cut into pieces, such as a digest's bytes, and holds no objects.
   */
  private boolean isFreshThroughout(Value container) {
    boolean fresh =
        container.mayBeFresh()
            || Node.in(container).stream()
                .anyMatch(
                    it -> it.is(Mark.HOLDS_FRESH) || memory.written(it).containsKey(Slot.CONTENT));
    Value whole =
        fresh && elements(container).isEmpty() ? contents.snapshot(container) : Constant.NULL;
    return whole.mayBeFresh()
        && Lineage.computing(whole, Origin.OBJECT).stream()
            .allMatch(object -> Types.isArray(object.type()));
  }

  private Value withElements(Value container, Node any) {
    List<Value> options = elements(container);
    options.add(any);
    if (isFreshThroughout(container)) {
      options.add(contents.derive(Types.UNKNOWN, "", List.of(container, any)));
    }
    return Choice.of(options);
  }
}
