package dev.idemlint.core.machine;

import dev.idemlint.core.ir.Types;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks into objects: what they hold as a whole, and the keys that they carry. */
public final class Contents {

  private final Machine machine;

  public Contents(Machine machine) {
    this.machine = machine;
  }

  /** A value whose parts are all that the object holds now, its key aside. */
  public Value snapshot(Value value) {
    return value instanceof Constant ? value : snapshot(value, new HashMap<>());
  }

  public List<Value> snapshots(List<Value> values) {
    List<Value> all = new ArrayList<>(values.size());
    for (Value value : values) {
      all.add(snapshot(value));
    }
    return all;
  }

  private Value snapshot(Value value, Map<Value, Value> done) {
    if (value instanceof Choice) {
      List<Value> options = new ArrayList<>();
      for (Value option : value.options()) {
        options.add(snapshot(option, done));
      }
      return options.equals(value.options()) ? value : Choice.of(options);
    }
    if (!(value instanceof Node node) || isSnapshot(node)) {
      return value;
    }
    Map<String, Value> slots = machine.memory().slots(node);
    Value known = slots.isEmpty() ? node : done.putIfAbsent(node, node);
    if (known != null) {
      return known;
    }
    List<Value> parts = new ArrayList<>(List.of(node));
    Map<String, Value> copies = new LinkedHashMap<>();
    for (Map.Entry<String, Value> slot : slots.entrySet()) {
      String name = slot.getKey();
      Value held = Slots.isCarried(name) ? slot.getValue() : snapshot(slot.getValue(), done);
      copies.put(name, held);
      if (!Slots.isCarried(name) && !Slots.isNote(name) && !holdsKey(name, slots)) {
        parts.add(held);
      }
    }
    Node copy = machine.node(Origin.DERIVED, node.type(), "", parts);
    copies.forEach(copy::setInitial);
    done.put(node, copy);
    return copy;
  }

  private boolean isSnapshot(Node node) {
    return node.origin() == Origin.DERIVED && machine.state().heap().slots(node).isEmpty();
  }

  private boolean holdsKey(String slot, Map<String, Value> slots) {
    return slot.length() > 8 && slots.containsKey(Slots.key(Slots.name(slot)));
  }

  /** A value computed from the operands. It carries their keys, as a serialised body does. */
  public Node derive(String type, String label, List<Value> operands) {
    Node derived = machine.node(Origin.DERIVED, type, label, snapshots(operands));
    carried(operands).forEach(derived::setInitial);
    return derived;
  }

  /** The keys, verb, URL and providers of the values. Those of later values win. */
  public Map<String, Value> carried(List<Value> values) {
    Map<String, Value> carried = new LinkedHashMap<>(0);
    for (Value value : values) {
      Map<String, Value> own = new LinkedHashMap<>(0);
      for (Node node : Node.in(value)) {
        for (Map.Entry<String, Value> slot : machine.memory().slots(node).entrySet()) {
          if (Slots.isCarried(slot.getKey())) {
            own.merge(slot.getKey(), slot.getValue(), Choice::of);
          }
        }
      }
      carried.putAll(own);
    }
    return carried;
  }

  /** The keys on the values themselves, and on the headers that a getter has handed out. */
  public List<Node> keys(List<Value> values) {
    List<Value> holders = new ArrayList<>(values);
    for (Value value : values) {
      for (Node node : Node.in(value)) {
        Value headers = node.initial().get("headers");
        if (headers != null) {
          holders.add(headers);
        }
      }
    }
    return keysOn(holders);
  }

  /** The keys anywhere inside the values. */
  public List<Node> keysWithin(List<Value> values) {
    return keysOn(reachable(values, machine.state().heap()));
  }

  private List<Node> keysOn(List<Value> holders) {
    Set<Node> keys = new LinkedHashSet<>();
    for (Value holder : holders) {
      for (Map.Entry<String, Value> slot : carried(List.of(holder)).entrySet()) {
        if (slot.getKey().startsWith(Slots.KEY)) {
          addKeys(slot.getValue(), keys);
        }
      }
    }
    return new ArrayList<>(keys);
  }

  /** Too many options stand behind one node, which is no key itself. */
  private static void addKeys(Value slot, Set<Node> keys) {
    for (Node node : Node.in(slot)) {
      if (node.origin() == Origin.KEY) {
        keys.add(node);
      } else {
        node.parts().forEach(option -> addKeys(option, keys));
      }
    }
  }

  /** The values, and all that their slots and captures lead to. */
  public static List<Value> reachable(List<Value> values, Heap heap) {
    List<Value> all = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    List<Value> level = values;
    while (!level.isEmpty()) {
      List<Value> next = new ArrayList<>();
      for (Value value : level) {
        for (Value option : value.options()) {
          if (!Constant.isNull(option) && seen.add(option)) {
            all.add(option);
            next.addAll(
                option instanceof Node node ? Memory.slots(node, heap).values() : option.parts());
          }
        }
      }
      level = next;
    }
    return all;
  }

  /** Gives an object a key under a header's or a property's name, and gives that key. */
  public @Nullable Node setKey(Value holder, String name, Value value, KeyKind kind) {
    if (Constant.isNull(value)) {
      machine.memory().write(holder, Slots.key(name), value);
      return null;
    }
    Node key = machine.node(Origin.KEY, Types.STRING, name, List.of(snapshot(value)));
    key.setDetail(kind);
    for (Node node : Node.in(holder)) {
      // Until it is known which object has the key, it is not known which sends carry it.
      if (node.origin() == Origin.SKIPPED) {
        machine.demands().needItself(node);
      }
    }
    machine.memory().write(holder, Slots.key(name), key);
    if (kind != KeyKind.BODY && machine.state().reachable()) {
      machine.recording().keys().add(key);
      machine.noteActivity();
    }
    return key;
  }

  /** Writes an entry or a property, which is a key too if its name says so. */
  public void put(Value holder, String slot, Value value) {
    machine.memory().write(holder, slot, value);
    String name = Slots.name(slot);
    if (machine.catalogue().keyNames().isBodyKey(name)) {
      setKey(holder, name, value, KeyKind.BODY);
    } else if (Slots.isEntry(slot)
        && name.indexOf('-') > 0
        && machine.catalogue().keyNames().isKeyHeader(name)) {
      setKey(holder, name, value, KeyKind.ENTRY);
    }
  }
}
