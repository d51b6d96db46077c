package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.KeyNames;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Digest;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Accessors;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks into objects: what they hold as a whole, and the keys that they carry. */
public final class Contents {
  /** A search through objects stops after this many, so that a call costs the same in any heap. */
  private static final int WIDEST_SEARCH = 600;

  private final Machine machine;

  Contents(Machine machine) {
    this.machine = machine;
  }

  /** A value whose parts are all that the object holds now, its key aside. */
  public Value snapshot(Value value) {
    return snapshotAmong(value, List.of());
  }

  /** A snapshot of the object with those slots in place of its own. */
  public Value snapshotWith(Value value, Map<Slot, Value> replaced) {
    return snapshot(value, replaced, List.of(), new HashMap<>());
  }

  public List<Value> snapshots(List<Value> values) {
    List<Value> all = new ArrayList<>(values.size());
    for (Value value : values) {
      all.add(snapshotAmong(value, values));
    }
    return all;
  }

  private Value snapshotAmong(Value value, List<Value> operands) {
    return value instanceof Constant ? value : snapshot(value, Map.of(), operands, new HashMap<>());
  }

  private Value snapshot(
      Value value, Map<Slot, Value> replaced, List<Value> operands, Map<Value, Value> done) {
    if (value instanceof Choice) {
      List<Value> options = new ArrayList<>();
      for (Value option : value.options()) {
        options.add(snapshot(option, replaced, operands, done));
      }
      return options.equals(value.options()) ? value : Choice.of(options);
    }
    Memory memory = machine.memory();
    if (!(value instanceof Node node)
        || (node.origin() == Origin.DERIVED
            && replaced.isEmpty()
            && memory.written(node).isEmpty())) {
      return value;
    }
    // An input's own slots are added when the caller applies the summary.
    Map<Slot, Value> slots =
        new LinkedHashMap<>(
            node.isInput()
                ? memory.written(node)
                : node.origin() == Origin.COMPONENT ? memory.knownSlots(node) : memory.slots(node));
    slots.putAll(replaced);
    Value known = slots.isEmpty() && !node.is(Mark.HAS_SLOTS) ? node : done.putIfAbsent(node, node);
    if (known != null || done.size() > WIDEST_SEARCH) {
      return known != null ? known : node;
    }
    List<Value> parts = new ArrayList<>(List.of(node));
    for (Map.Entry<Slot, Value> entry : slots.entrySet()) {
      Slot slot = entry.getKey();
      boolean held = !slot.isCarried() && slot.kind() != Slot.Kind.NOTE;
      if (held && !replaced.containsKey(slot)) {
        entry.setValue(snapshot(entry.getValue(), Map.of(), operands, done));
      }
      boolean leftOut =
          slot.isNamed()
              && (holdsKey(slot, slots)
                  || (entry.getValue().mayBeFresh() && isNotSerialised(node, slot, operands)));
      if ((held && !leftOut) || slot.equals(Slot.CHANGED_BY)) {
        parts.add(entry.getValue());
      }
    }
    machine.addWork(slots.size());
    Node copy =
        Node.of(Origin.DERIVED, node.type())
            .parts(parts)
            .slots(slots)
            .mark(Mark.SNAPSHOT)
            .mark(Mark.NOT_NULL)
            .freshness(node.is(Mark.HOLDS_FRESH) ? Digest.bit(FreshSource.RANDOM) : 0)
            .at(machine.now());
    done.put(node, copy);
    return copy;
  }

  /** A trace id that the object's JSON leaves out changes neither a request nor a digest of it. */
  private boolean isNotSerialised(Node object, Slot slot, List<Value> operands) {
    Hierarchy.Field field = machine.memory().fieldOf(object, slot);
    return field != null
        && ((field.definition().modifiers().contains(Modifier.TRANSIENT)
                && !isReadByGetter(field, operands))
            || machine
                .codebase()
                .annotations()
                .haveRole(field.definition().annotations(), field.owner(), Role.NOT_SERIALISED));
  }

  private boolean isReadByGetter(Hierarchy.Field field, List<Value> operands) {
    return operands.stream().anyMatch(it -> machine.hasRole(it.type(), Role.CALLS_GETTERS))
        && field.owner().methods().stream()
            .anyMatch(
                it ->
                    it.parameters().isEmpty()
                        && !it.is(Modifier.PRIVATE)
                        && Accessors.isGetter(it.name())
                        && Accessors.property(it.name()).equals(field.definition().name()));
  }

  private static boolean holdsKey(Slot slot, Map<Slot, Value> slots) {
    for (Slot other : slots.keySet()) {
      if (other.kind() == Slot.Kind.KEY && other.name().equalsIgnoreCase(slot.name())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Starts a value that is computed from the operands. It carries their keys, as a serialised body
   * does.
   */
  public Node.Builder deriving(String type, String label, List<Value> operands) {
    return Node.of(Origin.DERIVED, type)
        .label(label)
        .parts(snapshots(operands))
        .slots(carried(operands));
  }

  public Node derive(String type, String label, List<Value> operands) {
    return deriving(type, label, operands).at(machine.now());
  }

  /** The keys, verb, URL and interceptors of the values. Those of later values win. */
  public Map<Slot, Value> carried(List<Value> values) {
    Map<Slot, Value> carried = Map.of();
    for (Value value : values) {
      Map<Slot, Value> own = null;
      for (Node node : Node.in(value)) {
        for (Map.Entry<Slot, Value> slot : machine.memory().knownSlots(node).entrySet()) {
          if (slot.getKey().isCarried()) {
            own = own != null ? own : new LinkedHashMap<>();
            own.merge(slot.getKey(), slot.getValue(), Choice::of);
          }
        }
      }
      if (own != null) {
        carried = new LinkedHashMap<>(carried);
        carried.putAll(own);
      }
    }
    return carried;
  }

  /** The keys on the values themselves, and on the headers that a getter has handed out. */
  public List<Node> keys(List<Value> values) {
    List<Value> holders = new ArrayList<>(values);
    for (Value value : values) {
      for (Node node : Node.in(value)) {
        Value headers = machine.memory().lookUp(node, Slot.field("headers"));
        if (headers != null) {
          holders.add(headers);
        }
      }
    }
    return keysOn(holders);
  }

  /** The keys anywhere inside the values. */
  public List<Node> keysWithin(List<Value> values) {
    return keysOn(reachable(values, node -> node.is(Mark.LEADS_TO_SEND)));
  }

  private List<Node> keysOn(List<Value> holders) {
    Set<Node> keys = new LinkedHashSet<>();
    for (Value holder : holders) {
      carried(List.of(holder))
          .forEach(
              (slot, value) -> {
                if (slot.kind() == Slot.Kind.KEY) {
                  addKeys(value, keys);
                }
              });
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

  /**
   * The values, and what their slots and captures lead to. Only the chosen inputs are looked into.
   */
  public List<Value> reachable(List<Value> values, Predicate<Node> opens) {
    List<Value> all = new ArrayList<>();
    Set<Value> seen = new HashSet<>();
    Consumer<Value> add =
        value -> {
          for (Value option : value.options()) {
            if (!Constant.isNull(option) && seen.add(option)) {
              all.add(option);
            }
          }
        };
    values.forEach(add);
    for (int i = 0; i < all.size() && i < WIDEST_SEARCH; i++) {
      if (all.get(i) instanceof Node node) {
        boolean open = node.isInput() && opens.test(node);
        (open ? machine.memory().slots(node) : node.slots()).values().forEach(add);
        machine.memory().written(node).values().forEach(add);
        if (node.origin() == Origin.FUNCTION
            || node.origin() == Origin.PUBLISHER
            || node.is(Mark.SNAPSHOT)) {
          node.parts().forEach(add);
        }
      }
    }
    return all;
  }

  /**
   * Like {@link Lineage#computing}, but on into the caller's values, with its constants revealed.
   */
  public List<Value> sources(Value value) {
    Memory memory = machine.memory();
    List<Value> all = new ArrayList<>(List.of(memory.reveal(value)));
    Set<Value> seen = new HashSet<>(all);
    for (int i = 0; i < all.size(); i++) {
      Value at = all.get(i);
      if (!(at instanceof Node node) || node.origin().isTransparent() || node.is(Mark.HAS_SLOTS)) {
        List<Value> next =
            new ArrayList<>(
                at instanceof Node node && !node.origin().isTransparent()
                    ? List.of()
                    : memory.parts(at));
        if (at instanceof Node input && input.is(Mark.HAS_SLOTS)) {
          memory
              .slots(input)
              .forEach((slot, held) -> next.add(slot.isCarried() ? Constant.NULL : held));
        }
        for (Value part : next) {
          if (seen.add(part)) {
            all.add(memory.reveal(part));
          }
        }
      }
    }
    return all;
  }

  /** Gives an object a key under a header's or a property's name, and gives that key. */
  public @Nullable Node setKey(Value holder, String name, Value value, KeyKind kind) {
    Slot slot = Slot.key(name);
    if (Constant.isNull(value)) {
      machine.memory().write(holder, slot, value);
      return null;
    }
    Value held = snapshot(value);
    Node replaced = replacedKey(holder, slot, held);
    Node key =
        Node.of(Origin.KEY, Types.STRING)
            .label(name)
            .parts(List.of(held))
            .detail(new Detail.Key(kind, machine.site(), false, replaced != null))
            .at(machine.now());
    for (Node node : Node.in(holder)) {
      // Until it is known which object has the key, it is not known which sends carry it.
      if (node.origin() == Origin.SKIPPED || (node.isInput() && node.origin().isOutside())) {
        machine.demands().requireItself(node);
      }
    }
    machine.memory().write(holder, slot, key);
    if (kind != KeyKind.BODY && machine.state().reachable()) {
      machine.effects().keys().add(key);
      machine.demands().require(key);
      machine.noteActivity();
    }
    return key;
  }

  /**
   * The stable key that a fresh value is about to replace, unless there was a test for its absence.
   */
  private @Nullable Node replacedKey(Value holder, Slot slot, Value value) {
    if (!(machine.memory().peek(holder, slot) instanceof Node old) || old.origin() != Origin.KEY) {
      return null;
    }
    // An earlier pass has sent its key before this one replaces it.
    if (old.isExternal()
        || !old.createdAt().hasTrail()
        || !old.createdAt().place().equals(machine.place())) {
      machine.effects().use(List.of(old));
    }
    boolean onlyFresh = value.options().stream().allMatch(Value::mayBeFresh);
    return onlyFresh
            && !old.mayBeFresh()
            && KeyKind.of(old) != KeyKind.DEFAULT
            && machine.state().facts().all().stream().noneMatch(Fact::isAbsence)
        ? old
        : null;
  }

  /** Notes that code which is not in sight may have given the object a key. */
  public void hideHeaders(Value holder) {
    machine.memory().write(holder, Slot.HIDDEN_HEADERS, machine.unknown(Types.UNKNOWN));
  }

  /** The same key, given in another way. */
  public Node as(KeyKind kind, Node key) {
    Detail.Key was = (Detail.Key) Objects.requireNonNull(key.detail());
    Node other =
        Node.of(Origin.KEY, Types.STRING)
            .label(machine.memory().label(key))
            .parts(List.of(key))
            .detail(new Detail.Key(kind, null, false, was.overwrites()))
            .at(machine.now());
    machine.effects().use(List.of(key));
    machine.effects().keys().add(other);
    return other;
  }

  /** Writes an entry or a property, which is a key too if its name says so. */
  public void put(Value holder, Slot slot, Value value) {
    machine.memory().write(holder, slot, value);
    KeyNames names = machine.catalogue().keyNames();
    if (slot.isNamed() && names.isBodyKey(slot.name())) {
      setKey(holder, slot.name(), value, KeyKind.BODY);
    } else if (slot.kind() == Slot.Kind.ENTRY
        && slot.name().indexOf('-') > 0
        && names.isKeyHeader(slot.name())) {
      setKey(holder, slot.name(), value, KeyKind.ENTRY);
    }
  }
}
