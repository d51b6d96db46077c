package dev.idemlint.core.machine;

import dev.idemlint.core.ir.Types;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes the slots of objects on the current path. */
public final class Memory {
  /** How far a copy or a conversion is searched for the object that it was made from. */
  private static final int COPY_DEPTH = 3;

  private final Machine machine;

  Memory(Machine machine) {
    this.machine = machine;
  }

  public Node allocate(Origin origin, String type, String label, List<Value> parts) {
    Node node = machine.node(origin, type, label, parts);
    store(node, Map.of());
    return node;
  }

  /** The slots whose values have been seen to be set. */
  public Map<String, Value> slots(Node node) {
    return slots(node, machine.state().heap());
  }

  static Map<String, Value> slots(Node node, Heap heap) {
    Map<String, Value> written = heap.slots(node);
    if (node.initial().isEmpty()) {
      return written;
    }
    Map<String, Value> all = new LinkedHashMap<>();
    for (Map.Entry<String, Value> slot : node.initial().entrySet()) {
      if (!isPropertyOf(slot.getValue(), node)) {
        all.put(slot.getKey(), slot.getValue());
      }
    }
    all.putAll(written);
    return all;
  }

  private static boolean isPropertyOf(Value value, Node owner) {
    return value instanceof Node node
        && node.is(Node.Flag.PROPERTY)
        && node.parts().get(0) == owner;
  }

  public boolean has(Value object, String slot) {
    return peek(object, slot) != null;
  }

  /** What has been seen to be set in a slot, if anything. */
  public @Nullable Value peek(Value object, String slot) {
    Value all = null;
    for (Node node : Node.in(object)) {
      Value value = machine.state().heap().slots(node).get(slot);
      value = value != null ? value : node.initial().get(slot);
      if (value != null && !isPropertyOf(value, node)) {
        all = Choice.of(all, value);
      }
    }
    return all;
  }

  public Value read(Value object, String slot, String type) {
    Value all = null;
    for (Node node : Node.in(object)) {
      all = Choice.of(all, doubted(readSettled(node, slot, type), node.doubts()));
    }
    return all != null ? all : machine.unknown(type);
  }

  /** Reads a slot that no skipped code can have changed. */
  public Value readSettled(Node node, String slot, String type) {
    Value written = machine.state().heap().slots(node).get(slot);
    return written != null ? written : unwritten(node, slot, type);
  }

  /** The value, made to lead to the skipped code that could have replaced it. */
  public Value doubted(Value value, Set<Doubt> doubts) {
    if (doubts.isEmpty()) {
      return value;
    }
    if (value instanceof Node node && node.origin().isOutside()) {
      node.doubt(doubts);
      return value;
    }
    Node other = machine.node(Origin.SKIPPED, Types.UNKNOWN, "", List.of());
    other.doubt(doubts);
    return Choice.of(value, other);
  }

  /** Writes to every object that the value may be: an alias of another one is rarely read. */
  public void write(Value object, String slot, Value value) {
    for (Node node : Node.in(object)) {
      Map<String, Value> slots = new LinkedHashMap<>(machine.state().heap().slots(node));
      slots.put(slot, value);
      store(node, slots);
    }
  }

  public void writeAll(Value object, Map<String, Value> values) {
    for (Node node : values.isEmpty() ? List.<Node>of() : Node.in(object)) {
      Map<String, Value> slots = new LinkedHashMap<>(machine.state().heap().slots(node));
      slots.putAll(values);
      store(node, slots);
    }
  }

  private void store(Node node, Map<String, Value> slots) {
    machine.setState(machine.state().with(machine.state().heap().with(node, slots)));
  }

  Value joinUnwritten(Node node, String slot, Value written) {
    machine.spend();
    boolean hasNoDefault = node.origin() == Origin.BUILT && !node.is(Node.Flag.CONTAINER);
    if (Slots.isCarried(slot) || (hasNoDefault && !node.initial().containsKey(slot))) {
      return written;
    }
    return Choice.of(written, unwritten(node, slot, written.type()));
  }

  private Value unwritten(Node node, String slot, String type) {
    Value value = node.initial().get(slot);
    if (value != null) {
      return value;
    }
    boolean complete = node.origin() == Origin.OBJECT || node.is(Node.Flag.CONTAINER);
    if (complete && !node.is(Node.Flag.OLD)) {
      return Constant.NULL;
    }
    value = node.origin().isOutside() ? null : copied(node, slot, COPY_DEPTH);
    if (value == null) {
      value = property(node, slot, type, List.of(node));
      node.setInitial(slot, value);
    }
    return value;
  }

  /** A new node for a property that was set out of sight. */
  public Node property(Node owner, String slot, String type, List<Value> parts) {
    Origin origin = owner.origin();
    if (!origin.isOutside()) {
      origin = owner.is(Node.Flag.OLD) ? Origin.COMPONENT : Origin.UNKNOWN;
    }
    Moment birth = owner.hasBirth() ? owner.birth() : machine.now();
    Node property = machine.node(origin, type, Slots.name(slot), parts, birth);
    property.set(Node.Flag.PROPERTY);
    for (Node skipped :
        owner.origin().isOutside() ? List.<Node>of() : Sources.computing(owner, Origin.SKIPPED)) {
      property.doubt(skipped.doubts());
    }
    return property;
  }

  /** A library's copy or conversion of an object is taken to keep its properties by name. */
  private static @Nullable Value copied(Node copy, String slot, int depth) {
    for (Value part : depth == 0 ? List.<Value>of() : copy.parts()) {
      for (Node source : Node.in(part)) {
        if (source.origin() == Origin.DERIVED) {
          Value found = source.initial().get(slot);
          found = found != null ? found : copied(source, slot, depth - 1);
          if (found != null) {
            return found;
          }
        }
      }
    }
    return null;
  }
}
