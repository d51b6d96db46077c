package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.machine.Tests;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Condition;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Progression;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps, lists and arrays. Entries under constant keys are told apart. */
public final class Containers {
  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Functions functions;
  private final Tests tests;
  private final Cells cells;

  Containers(Machine machine, Functions functions) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = new Contents(machine);
    this.functions = functions;
    this.tests = new Tests(machine);
    this.cells = new Cells(machine, functions);
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    Value container = call.subject();
    Value key = call.argument(0);
    return switch (operation) {
      case MAP_OF -> mapOf(call);
      case LIST_OF -> listOf(call.type(), spread(call.arguments()));
      case COPIES -> listOf(call.type(), List.of(call.argument(1), call.argument(1)));
      case COPY -> copyOf(call.type(), call.operands());
      case PUT, PUT_FLUENT -> put(call, operation == Operation.PUT_FLUENT);
      case PUT_ALL -> putAll(container, key);
      case PUT_IF_ABSENT -> putIfAbsent(container, key, call.argument(1));
      case COMPUTE_IF_ABSENT ->
          isSet(container, key)
              ? get(container, key)
              : tests.orElse(
                  get(container, key),
                  () -> set(container, key, functions.call(call.argument(1), List.of(key))));
      case COMPUTE ->
          set(container, key, functions.call(call.argument(1), List.of(key, get(container, key))));
      case GET -> getOrDefault(call);
      case HAS -> has(call);
      case REMOVE -> remove(call);
      case ADD -> add(container, call.argument(-1));
      case NEXT -> next(call);
      default -> cells.apply(operation, call);
    };
  }

  /** An array that a compiler has packed stands for the arguments in it. */
  List<Value> spread(List<Value> arguments) {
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
      for (Map.Entry<String, Value> slot : memory.slots(node).entrySet()) {
        if (Slots.isEntry(slot.getKey())) {
          all.addAll(Choice.withoutNull(slot.getValue()));
        }
      }
    }
    return all;
  }

  Node listOf(String type, List<Value> elements) {
    Node list = allocate(type, List.of());
    Map<String, Value> slots = new LinkedHashMap<>();
    for (Value element : elements) {
      slots.put(Slots.index(slots.size()), element);
    }
    memory.writeAll(list, slots);
    return list;
  }

  private Node allocate(String type, List<Value> sources) {
    Node container = memory.allocate(Origin.BUILT, type, "", sources);
    boolean complete = true;
    for (Value source : sources) {
      complete &= source instanceof Constant || isComplete(source);
    }
    if (complete) {
      container.set(Node.Flag.CONTAINER);
    }
    return container;
  }

  /** Whether all that a container holds is in sight. */
  static boolean isComplete(Value container) {
    return container instanceof Node node
        && !node.is(Node.Flag.OLD)
        && (node.is(Node.Flag.CONTAINER) || node.origin() == Origin.OBJECT);
  }

  private Value mapOf(Invocation call) {
    Node map = allocate(call.type(), List.of());
    for (int i = 0; i + 1 < call.arguments().size(); i += 2) {
      set(map, call.argument(i), call.argument(i + 1));
    }
    return map;
  }

  Node copyOf(String type, List<Value> operands) {
    List<Value> sources =
        new ArrayList<>(operands.size() > 1 || type.endsWith("Map") ? spread(operands) : operands);
    sources.removeIf(source -> source.type().equals("long") || source.type().equals("int"));
    Node copy = allocate(type, sources);
    for (Value source : sources) {
      for (Node node : Node.in(source)) {
        memory.writeAll(copy, memory.slots(node));
        copy.doubt(node.doubts());
      }
    }
    return copy;
  }

  private Value put(Invocation call, boolean fluent) {
    Value old = fluent ? call.subject() : get(call.subject(), call.argument(0));
    set(call.subject(), call.argument(0), call.argument(1));
    return old;
  }

  public Value set(Value container, Value key, Value value) {
    String slot = Slots.entry(contents.snapshot(key));

    contents.put(container, slot, value);
    return value;
  }

  private Value putAll(Value container, Value source) {
    for (Node node : Node.in(source)) {
      boolean indexed = memory.has(node, Slots.index(0));
      if (indexed) {
        elements(node).forEach(element -> add(container, element));
      } else {
        memory.writeAll(container, memory.slots(node));
      }
      if (!isComplete(node)) {
        memory.write(container, Slots.entry(node), node);
        memory.write(container, Slots.HIDDEN_HEADERS, node);
      }
    }
    return container;
  }

  private Value putIfAbsent(Value container, Value key, Value value) {
    Value old = get(container, key);
    machine.recording().fallbacks().put(value, old);
    if (!isSet(container, key)) {
      tests.orElse(old, () -> set(container, key, value));
    }
    return old;
  }

  /**
   * Whether every path has put the entry in. A value of which nothing is known is still a value.
   */
  boolean isSet(Value container, Value key) {
    String slot = Slots.entry(contents.snapshot(key));
    Value entry = container instanceof Node ? memory.peek(container, slot) : null;
    return entry != null
        && entry.options().stream()
            .noneMatch(
                it ->
                    Constant.isNull(it)
                        || (it instanceof Node node
                            && node.is(Node.Flag.PROPERTY)
                            && node.parts().get(0) == container));
  }

  private Value getOrDefault(Invocation call) {
    Value value =
        get(call.subject(), call.arguments().isEmpty() ? new Constant(0L) : call.argument(0));
    return call.arguments().size() < 2 ? value : tests.orElse(value, () -> call.argument(1));
  }

  public Value get(Value container, Value key) {
    if (!(key instanceof Constant)) {
      for (Node counter : Sources.computing(key, Origin.COUNTER)) {
        if (counter.detail() instanceof Progression progression) {
          return draw(container, progression.loop());
        }
      }
    }
    // A letter that is drawn from an alphabet is as fresh as its index.
    if (key.mayBeFresh() && Types.isByteOrCharArray(container.type())) {
      return contents.derive(Types.UNKNOWN, "", List.of(container, key));
    }
    String slot = Slots.entry(contents.snapshot(key));
    Value found = null;
    for (Node node : Node.in(container)) {
      boolean known = node.initial().containsKey(slot) || memory.has(node, slot);
      if (!known && !isComplete(node)) {
        node.setInitial(slot, memory.property(node, slot, Types.UNKNOWN, List.of(node, key)));
      }
      found = Choice.of(found, memory.read(node, slot, Types.UNKNOWN));
      if (!known && isFreshThroughout(node)) {
        found = contents.derive(Types.UNKNOWN, "", List.of(node, key));
      }
      if (!known && isComplete(node)) {
        found = withLookalikes(found, node, slot);
        if (Slots.isVariableEntry(slot) && found instanceof Choice) {
          // Which of them it is depends on the key.
          found =
              Choice.of(
                  found, machine.node(Origin.ANSWER, Types.UNKNOWN, "get", List.of(node, key)));
        }
      }
    }
    return found != null ? found : machine.unknown(Types.UNKNOWN);
  }

  /** A key that is not constant may equal any other. */
  private Value withLookalikes(Value found, Node container, String wanted) {
    Value all = found;
    for (Map.Entry<String, Value> slot : memory.slots(container).entrySet()) {
      String name = slot.getKey();
      if (Slots.isVariableEntry(name) || (Slots.isEntry(name) && Slots.isVariableEntry(wanted))) {
        all = Choice.of(all, slot.getValue());
      }
    }
    return all;
  }

  private Value has(Invocation call) {
    Value container = call.subject();
    boolean isMap = call.name().startsWith("contains") && !call.name().equals("contains");
    if (isMap && isSet(container, call.argument(0))) {
      return new Constant(true);
    }
    Value entry =
        isMap
            ? get(container, call.argument(0))
            : machine.node(Origin.ANSWER, Types.UNKNOWN, call.name(), call.operands());
    return new Condition(entry, Condition.Test.NOT_EMPTY, true);
  }

  private Value remove(Invocation call) {
    Value container = call.subject();
    if (call.arguments().isEmpty()) {
      for (Node node : Node.in(container)) {
        for (String slot : memory.slots(node).keySet()) {
          memory.write(node, slot, Constant.NULL);
        }
      }
      return Constant.NULL;
    }
    Value old = get(container, call.argument(0));
    set(container, call.argument(0), Constant.NULL);
    return old;
  }

  private Value add(Value container, Value element) {
    for (Node node : Node.in(container)) {
      memory.write(node, Slots.index(memory.slots(node).size()), element);
    }
    return machine.unknown("boolean");
  }

  private Value next(Invocation call) {
    Value source = call.subject();
    Pass pass = machine.pass();
    boolean inLoop = pass != null && pass.scope().form() == Scope.Form.LOOP;
    if (pass != null && inLoop && !(source instanceof Node node && node.isBornIn(pass.scope()))) {
      return draw(source, pass.scope());
    }
    if (isFreshThroughout(source)) {
      return contents.derive(call.type(), call.name(), List.of(source));
    }
    return withElements(
        source, machine.node(Origin.ANSWER, Types.UNKNOWN, call.name(), call.operands()));
  }

  /** One item of a container, for one pass of a loop. */
  Value draw(Value container, Scope loop) {
    if (Streams.onlyCounts(container)) {
      loop.add(Scope.Trait.COUNTS);
      return new Repeater(machine).item(loop, Origin.COUNTER, "int", List.of());
    }
    Node item = new Repeater(machine).item(loop, Origin.ITEM, Types.UNKNOWN, List.of(container));
    return withElements(container, item);
  }

  /**
   * Whether it is a fresh value cut into pieces, such as a digest's bytes, and holds no objects.
   */
  private boolean isFreshThroughout(Value container) {
    Value whole = elements(container).isEmpty() ? contents.snapshot(container) : Constant.NULL;
    return whole.mayBeFresh()
        && Sources.computing(whole).stream()
            .noneMatch(
                source ->
                    source instanceof Node node
                        && node.origin() == Origin.OBJECT
                        && !Types.isArray(node.type()));
  }

  private Value withElements(Value container, Node any) {
    for (Value source : Sources.computing(container)) {
      Node.in(source).forEach(node -> any.doubt(node.doubts()));
    }
    List<Value> options = elements(container);
    options.add(any);
    if (isFreshThroughout(container)) {
      options.add(contents.derive(Types.UNKNOWN, "", List.of(container, any)));
    }
    return Choice.of(options);
  }
}
