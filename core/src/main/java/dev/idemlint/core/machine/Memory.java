package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Heap;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the slots of objects on the current path. What the method has not written, it
 * asks its caller for, so models need not know whose object they hold.
 */
public final class Memory {
  /** How far a copy or a conversion is searched for the object that it was made from. */
  private static final int COPY_DEPTH = 3;

  private record Access(Node owner, Slot slot) {}

  private final Machine machine;
  private final Map<Node, Integer> numbers = new HashMap<>();
  private final Map<Access, Node> properties = new HashMap<>();

  Memory(Machine machine) {
    this.machine = machine;
  }

  public Node allocate(Node.Builder object) {
    Node node = object.at(machine.now());
    store(node, Map.of());
    return node;
  }

  /** The slots that this path has written. */
  public Map<Slot, Value> written(Node node) {
    return written(node, machine.state().heap());
  }

  public Map<Slot, Value> written(Node node, Heap heap) {
    Integer number = numbers.get(node);
    return number == null ? Map.of() : heap.slots(number);
  }

  /** The object about which the caller may know more than this method has seen, if any. */
  private static @Nullable Node callersView(Node node) {
    if (node.is(Mark.SNAPSHOT) && !node.isExternal()) {
      return node.parts().get(0) instanceof Node base && base.is(Mark.HAS_SLOTS) ? base : null;
    }
    boolean changeable =
        node.is(Mark.CONTAINER)
            || node.origin() == Origin.OBJECT
            || node.origin() == Origin.COMPONENT;
    return node.is(Mark.HAS_SLOTS)
            || (node.is(Mark.LONG_LIVED) && changeable && !node.is(Mark.ENUM_CONSTANT))
        ? node
        : null;
  }

  /** What has been seen to be set in a slot, if anything. */
  public @Nullable Value lookUp(Node node, Slot slot) {
    Value value = written(node).get(slot);
    return value != null ? value : atEntry(node, slot);
  }

  private @Nullable Value atEntry(Node node, Slot slot) {
    Value own = node.slots().get(slot);
    Node view = own != null && !node.is(Mark.LONG_LIVED) ? null : callersView(node);
    Value given = view == null ? null : machine.caller().slot(view, slot);
    return given != null ? given : own;
  }

  /** The slots whose values have been seen to be set. */
  public Map<Slot, Value> slots(Node node) {
    Node view = callersView(node);
    return withGiven(node, view == null ? List.of() : machine.caller().slots(view));
  }

  /**
   * The slots, each with whether its value may have slots of its own. The caller is asked for no
   * value.
   */
  public Map<Slot, Boolean> outline(Node node) {
    Map<Slot, Boolean> outline = new LinkedHashMap<>();
    Node view = callersView(node);
    if (view != null && view.isInput()) {
      outline.putAll(machine.caller().outline(view));
    }
    (view != null && view.isInput() ? knownSlots(node) : slots(node))
        .forEach(
            (slot, value) -> outline.put(slot, isNested(value) || isDeclaredAsObject(node, slot)));
    return outline;
  }

  /**
   * What one slot of an {@link #outline} holds. One without a key stands for all variable entries.
   */
  public Value heldIn(Node node, Slot slot) {
    if (slot.kind() != Slot.Kind.VARIABLE_ENTRY || slot.key() != null) {
      return Objects.requireNonNullElse(peek(node, slot), Constant.NULL);
    }
    Map<Slot, Value> variable = new LinkedHashMap<>(slots(node));
    variable.keySet().removeIf(other -> other.kind() != slot.kind());
    return Choice.of(variable.values());
  }

  /** What a skipped call has left in a field has no type of its own, but the field has one. */
  private boolean isDeclaredAsObject(Node owner, Slot slot) {
    Hierarchy.Field field = fieldOf(owner, slot);
    ClassDef declared = field == null ? null : machine.classOf(field.definition().type());
    return declared != null && !declared.is(Modifier.ENUM);
  }

  Hierarchy.@Nullable Field fieldOf(Node owner, Slot slot) {
    ClassDef type = slot.kind() == Slot.Kind.FIELD ? machine.classOf(owner.type()) : null;
    return type == null ? null : machine.codebase().hierarchy().field(type, slot.name());
  }

  private boolean isNested(Value value) {
    for (Node node : Node.in(value)) {
      boolean outside = node.origin().isOutside() && !node.is(Mark.HAS_SLOTS);
      if (outside
          ? Types.isResolved(node.type()) && Types.isMutable(node.type())
          : Types.isMutable(node.type()) || node.isCompound()) {
        return true;
      }
    }
    return false;
  }

  /** The slots that are known without listing an input's, among them all that it carries. */
  public Map<Slot, Value> knownSlots(Node node) {
    Node view = callersView(node);
    return withGiven(
        node, view == null || !view.isInput() ? List.of() : machine.caller().announcedSlots(view));
  }

  private Map<Slot, Value> withGiven(Node node, List<Slot> given) {
    Map<Slot, Value> written = written(node);
    if (given.isEmpty() && (written.isEmpty() || (node.slots().isEmpty() && !node.isExternal()))) {
      return written.isEmpty() ? node.slots() : written;
    }
    Map<Slot, Value> all = new LinkedHashMap<>(node.slots());
    for (Slot slot : given) {
      Value value = written.containsKey(slot) ? null : atEntry(node, slot);
      if (value != null) {
        all.put(slot, value);
      }
    }
    all.putAll(written);
    all.entrySet().removeIf(it -> isUnchanged(node, it.getKey(), it.getValue()));
    return all;
  }

  /** Like {@link #lookUp}, for each object that the value may be. */
  public @Nullable Value peek(Value object, Slot slot) {
    Value all = null;
    for (Node node : Node.in(object)) {
      Value value = lookUp(node, slot);
      if (value != null && !isUnchanged(node, slot, value)) {
        all = Choice.of(all, value);
      }
    }
    return all;
  }

  public boolean has(Value object, Slot slot) {
    return peek(object, slot) != null;
  }

  public Value read(Value object, Slot slot, String type) {
    Value all = null;
    for (Node node : Node.in(object)) {
      Value value = lookUp(node, slot);
      all =
          Choice.of(
              all, orSkipped(node, value != null ? value : unwritten(node, slot, type, null)));
    }
    return all != null ? all : machine.unknown(type);
  }

  /** Reads a field of the program's own. */
  public Value read(Node holder, Hierarchy.Field field) {
    FieldDef definition = field.definition();
    Slot slot = Slot.field(definition.name());
    boolean component = holder.origin() == Origin.COMPONENT;
    boolean settled =
        component
            && holder.is(Mark.LONG_LIVED)
            && machine.codebase().fieldWrites().holdsNothingChangeable(field);
    Value value = settled ? written(holder).get(slot) : lookUp(holder, slot);
    if (value != null) {
      return definition.modifiers().contains(Modifier.FINAL)
              && !Types.isContainer(definition.type())
          ? value
          : orSkipped(holder, value);
    }
    if (component && machine.skipped().knowsInitialValue(field)) {
      value = machine.surroundings().initialValue(holder, field);
    }
    return value != null
        ? value
        : orSkipped(holder, unwritten(holder, slot, definition.type(), field));
  }

  /** A slot of an object that a skipped call was given may hold what that call put there. */
  private Value orSkipped(Node holder, Value value) {
    Value calls =
        holder.origin().isOutside() || holder.is(Mark.LONG_LIVED)
            ? null
            : lookUp(holder, Slot.CHANGED_BY);
    return calls == null ? value : Choice.of(value, calls);
  }

  /** Writes to every object that the value may be: an alias of another one is rarely read. */
  public void write(Value object, Slot slot, Value value) {
    writeAll(object, Map.of(slot, value));
  }

  public void writeAll(Value object, Map<Slot, Value> values) {
    if (values.isEmpty()) {
      return;
    }
    for (Node node : Node.in(object)) {
      Map<Slot, Value> slots = new LinkedHashMap<>(written(node));
      slots.putAll(values);
      store(node, slots);
      machine.holdings().noteWrite(node, values.values());
      // Its owner now leads to something written, which a callee that is given the owner must find.
      if (node.detail() instanceof Detail.Property
          && !node.is(Mark.LONG_LIVED)
          && node.parts().get(0) instanceof Node owner
          && !written(owner).containsKey(slotOf(node))) {
        write(owner, slotOf(node), node);
      }
    }
  }

  /** Whether a slot holds what it held out of sight, and not what one of its siblings did. */
  public static boolean isUnchanged(Node owner, Slot slot, Value value) {
    return value instanceof Node property
        && property.isPropertyOf(owner)
        && (slot.kind() != Slot.Kind.FIELD || slotOf(property).equals(slot));
  }

  /** The slot that a property was read from. */
  public static Slot slotOf(Node property) {
    Slot.Kind kind = ((Detail.Property) Objects.requireNonNull(property.detail())).kind();
    return property.parts().size() > 1
        ? Slot.entry(property.parts().get(1))
        : new Slot(kind, property.label(), null);
  }

  /** Makes an object known to the heap with these slots, and no others. */
  public void store(Node node, Map<Slot, Value> slots) {
    Integer number = numbers.get(node);
    if (number == null) {
      number = numbers.size() + 1;
      numbers.put(node, number);
    }
    machine.setState(machine.state().with(machine.state().heap().with(number, node, slots)));
  }

  Value joinUnwritten(Node node, Slot slot, Value written) {
    machine.addWork(1);
    if (slot.isCarried() || slot.kind() == Slot.Kind.NOTE) {
      Value given = slot.kind() == Slot.Kind.KEY ? atEntry(node, slot) : null;
      return given == null ? written : Choice.of(written, given);
    }
    Value before = atEntry(node, slot);
    boolean hasNoDefault = node.origin() == Origin.BUILT && !node.is(Mark.CONTAINER);
    if (before == null && hasNoDefault) {
      return written;
    }
    return Choice.of(
        written, before != null ? before : unwritten(node, slot, written.type(), null));
  }

  /** From now on, what has not been written to the object may have been set out of sight. */
  public void noteEscape(Node object) {
    if (lookUp(object, Slot.ESCAPED) == null) {
      write(object, Slot.ESCAPED, new Constant(true));
    }
  }

  /** Whether all that an object or a container holds is in sight. */
  public static boolean isComplete(Value object) {
    return object instanceof Node node
        && !node.is(Mark.LONG_LIVED)
        && (node.is(Mark.CONTAINER) || node.origin() == Origin.OBJECT);
  }

  private Value unwritten(Node node, Slot slot, String type, Hierarchy.@Nullable Field field) {
    if (isComplete(node)) {
      // A getter that is inherited from unseen code, or generated, has no field here to be empty.
      boolean declared =
          slot.kind() != Slot.Kind.FIELD || field != null || fieldOf(node, slot) != null;
      if (!declared) {
        return property(node, slot, type, null);
      }
      // A caller would read a property again, from the object as it was before the call.
      return lookUp(node, Slot.ESCAPED) == null
          ? Constant.NULL
          : properties.computeIfAbsent(
              new Access(node, slot),
              unused -> Node.of(Origin.UNKNOWN, type).parts(List.of(node)).at(node.createdAt()));
    }
    Value copied = node.origin().isOutside() ? null : copied(node, slot, COPY_DEPTH);
    return copied != null ? copied : property(node, slot, type, field);
  }

  /** The one node for a slot's value that was set out of sight. */
  public Node property(Node owner, Slot slot, String type, Hierarchy.@Nullable Field field) {
    Access access = new Access(owner, slot);
    Node known = properties.get(access);
    if (known == null) {
      Origin origin =
          owner.origin().isOutside()
              ? owner.origin()
              : owner.is(Mark.LONG_LIVED) ? Origin.COMPONENT : Origin.UNKNOWN;
      Value key = slot.key();
      known =
          Node.of(origin, type)
              .label(key == null ? slot.name() : "")
              .parts(key == null ? List.of(owner) : List.of(owner, key))
              .detail(new Detail.Property(slot.kind(), field))
              .at(owner.createdAt());
      properties.put(access, known);
    }
    return known;
  }

  /** A library's copy or conversion of an object is taken to keep its properties by name. */
  private @Nullable Value copied(Node copy, Slot slot, int depth) {
    if (depth == 0) {
      return null;
    }
    for (Value part : copy.parts()) {
      for (Node source : Node.in(part)) {
        Value found = source.origin() == Origin.DERIVED ? atEntry(source, slot) : null;
        found =
            found == null && source.origin() == Origin.DERIVED
                ? copied(source, slot, depth - 1)
                : found;
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  /** The constant that a value is, if the caller gave one, and otherwise the value. */
  public Value reveal(Value value) {
    if (value instanceof Choice && value.digest().fromInput()) {
      List<Value> options = new ArrayList<>(value.options());
      options.replaceAll(this::reveal);
      return options.equals(value.options()) ? value : Choice.of(options);
    }
    return value instanceof Node node && node.is(Mark.CONSTANT_INPUT)
        ? machine.caller().constant(node)
        : value;
  }

  public @Nullable String text(Value value) {
    return Constant.text(reveal(value));
  }

  public List<Value> parts(Value value) {
    return value instanceof Node node && node.is(Mark.HAS_PARTS)
        ? machine.caller().parts(node)
        : value.parts();
  }

  public String label(Node node) {
    return node.isInput() ? machine.caller().label(node) : node.label();
  }
}
