package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.Hierarchy;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes a request apart into the objects, maps and texts that it is made of, and their fields. */
final class RequestParts {
  private static final String AMOUNT = "amount";
  private static final int MAX_DEPTH = 3;
  private static final int MAX_VISITS = 400;

  final Map<String, Supplier<Value>> fields = new LinkedHashMap<>();

  /** The object or text that sets each field, under its {@link RequestFields#plain} name. */
  final Map<String, Value> holders = new HashMap<>();

  /** Each with its depth. */
  final Map<Node, Integer> objects = new LinkedHashMap<>();

  /** The values that were not looked into, any of which may be a document as text. */
  final List<Supplier<Value>> unopened = new ArrayList<>();

  private final Machine machine;
  private final Set<Value> seen = new HashSet<>();
  private int amountDepth = Integer.MAX_VALUE;
  private boolean namesInSight = true;
  private boolean valuesInSight = true;
  private boolean unnamedParts;
  private boolean hasInnerFields;
  private boolean hasGaps;
  private boolean cutShort;

  RequestParts(Machine machine, List<Value> request) {
    this.machine = machine;
    request.forEach(value -> add(value, 0));
  }

  boolean areInSight() {
    return namesInSight && valuesInSight;
  }

  boolean hasUnnamed() {
    return unnamedParts;
  }

  boolean hasGaps() {
    return hasGaps;
  }

  boolean hasAmount() {
    return fields.keySet().stream().anyMatch(machine.catalogue().vocabulary()::isAmount);
  }

  boolean showsFields(@Nullable ClassDef type) {
    return type != null
        && !type.is(Modifier.ABSTRACT)
        && machine.codebase().hierarchy().descendants(type).isEmpty();
  }

  /** See {@link RequestFields#mayHoldMore}. A reference stands no deeper than the amount. */
  boolean mayHoldMore(boolean wrapper) {
    boolean unread = wrapper && !hasInnerFields && amountDepth > 0;
    return !namesInSight
        || hasGaps
        || cutShort
        || (unread
            && unopened.stream()
                .flatMap(text -> Node.in(text.get()).stream())
                .anyMatch(text -> text.origin().isOutside()))
        || objects.entrySet().stream()
            .filter(part -> part.getValue() <= amountDepth)
            .map(Map.Entry::getKey)
            .anyMatch(
                part ->
                    part.origin().isOutside()
                        && machine.classOf(part.type()) == null
                        && !isMapper(part)
                        && (unread
                            || (Types.isResolved(part.type()) && Types.isMutable(part.type()))));
  }

  /** Depth 0 is the request itself, with whatever wraps or serialises it. */
  private void add(Value value, int depth) {
    if (depth > MAX_DEPTH || seen.size() > MAX_VISITS) {
      namesInSight &= depth > 0;
      cutShort |= !(value instanceof Constant);
      return;
    }
    if (!seen.add(value)) {
      return;
    }
    if (value instanceof Choice) {
      value.options().forEach(option -> add(option, depth));
      return;
    }
    if (depth == 0
        || machine.classOf(value.type()) != null
        || Types.isContainer(value.type())
        || (value instanceof Node made
            && !made.origin().isOutside()
            && Types.isMutable(made.type()))) {
      machine.demands().require(value, Demand.STRUCTURE);
    } else if (value instanceof Node) {
      unopened.add(() -> value);
    }
    boolean text =
        value.type().equals(Types.STRING) && !(value instanceof Node it && it.origin().isOutside());
    if ((text && (depth > 0 && !(value instanceof Node it && !it.isInput())))
        || (text && addText(value, depth))
        || !(value instanceof Node node)) {
      return;
    }
    Node object = Lineage.original(node);
    objects.putIfAbsent(object, depth);
    if (object.origin().isTransparent() || object.is(Mark.HAS_SLOTS) || object != node) {
      addSlots(node, object.is(Mark.DRAFT), depth);
    }
    if (object.origin().isOutside()) {
      addDeclared(object, depth);
      if (object.origin() == Origin.ITEM && depth == 0) {
        // A loop spells a map out as a form or a query.
        machine.memory().parts(Lineage.base(object)).stream().limit(1).forEach(map -> add(map, 0));
      }
    } else if (object.origin().isTransparent()) {
      hasGaps |= fillsTemplate(object);
      for (Value part : machine.memory().parts(object)) {
        if (isMadeByUnseenConstructor(object)) {
          addUnnamed(object, part, part.type());
        }
        // A draft's part is the client that handed it out.
        if (!object.is(Mark.DRAFT) || (part instanceof Node it && it.is(Mark.DRAFT))) {
          add(part, depth);
        }
      }
    }
    addWireNames(object);
  }

  private void addWireNames(Node object) {
    ClassDef type = object.origin() == Origin.COMPONENT ? null : machine.classOf(object.type());
    if (type == null || type.is(Modifier.ENUM)) {
      return;
    }
    machine
        .codebase()
        .wireNames(type)
        .forEach(
            (name, property) -> {
              Supplier<Value> value =
                  machine.codebase().hierarchy().field(type, property) == null
                      ? () -> machine.node(Origin.UNKNOWN, Types.UNKNOWN, property, List.of(object))
                      : fields.get(property);
              if (value != null) {
                fields.putIfAbsent(name, value);
                holders.putIfAbsent(
                    RequestFields.plain(name),
                    holders.getOrDefault(RequestFields.plain(property), object));
              }
            });
  }

  /** A helper out of sight that is given a document and other values may put those into it. */
  private boolean fillsTemplate(Node object) {
    List<Value> parts = machine.memory().parts(object);
    return object.origin() == Origin.DERIVED
        && !object.maker().isEmpty()
        && !machine.catalogue().isLibrary(object.maker())
        && parts.size() > 2
        && parts.stream()
            .anyMatch(
                it -> it instanceof Constant && !new TextFields(machine, it).fields().isEmpty());
  }

  private boolean isMadeByUnseenConstructor(Node object) {
    return object.origin() == Origin.BUILT
        && machine.memory().label(object).equals(MethodDef.CONSTRUCTOR)
        && machine.classOf(object.type()) == null
        && !machine.catalogue().isLibrary(object.type());
  }

  /** An argument has no name, but its type or that of the value may show that it is the amount. */
  void addUnnamed(Value holder, Value argument, String type) {
    unnamedParts = true;
    addIfAmount(holder, argument, type);
  }

  void addIfAmount(Value holder, Value argument, String type) {
    Vocabulary words = machine.catalogue().vocabulary();
    if (words.isAmount(Types.simpleName(type))
        || type.equals(BigDecimal.class.getName())
        || (Types.isNumber(type)
            && argument instanceof Node node
            && words.isAmount(machine.memory().label(node)))) {
      fields.putIfAbsent(AMOUNT, () -> argument);
      holders.putIfAbsent(AMOUNT, holder);
    }
  }

  private void addSlots(Node node, boolean wrapper, int depth) {
    Memory memory = machine.memory();
    memory
        .outline(node)
        .forEach(
            (slot, nested) -> {
              Supplier<Value> held = () -> memory.heldIn(node, slot);
              boolean named = isField(slot) && (!wrapper || isParameter(slot));
              if (named) {
                // Of the objects that a request may be, only one need set the field.
                fields.merge(slot.name(), held, RequestParts::firstSet);
                holders.putIfAbsent(RequestFields.plain(slot.name()), node);
                noteField(slot.name(), depth);
              }
              namesInSight &= depth > 0 || slot.kind() != Slot.Kind.VARIABLE_ENTRY;
              boolean describes = named && machine.catalogue().means(Meaning.METADATA, slot.name());
              if (!slot.isCarried() && slot.kind() != Slot.Kind.NOTE && !describes) {
                if (!named) {
                  add(held.get(), depth);
                } else if (nested) {
                  machine.demands().require(held.get(), Demand.STRUCTURE);
                  add(held.get(), depth + 1);
                } else {
                  unopened.add(held);
                }
              }
            });
  }

  private static Supplier<Value> firstSet(Supplier<Value> first, Supplier<Value> next) {
    return () -> {
      Value value = first.get();
      return Constant.isNull(value) ? next.get() : value;
    };
  }

  /**
   * Of all that is set on an HTTP request itself, only a form's or a query's entries are fields.
   */
  private boolean isParameter(Slot slot) {
    return slot.isEntry() && !machine.catalogue().keyNames().isKeyHeader(slot.name());
  }

  /** An object from elsewhere may have any of its class's fields set. */
  private void addDeclared(Node object, int depth) {
    ClassDef type = machine.classOf(object.type());
    boolean collaborator =
        isMapper(object) || (object.origin() == Origin.UNKNOWN && !object.isProperty());
    valuesInSight &= depth > 0 || collaborator;
    namesInSight &= depth > 0 || collaborator || isFlat(type);
    if (type == null
        || depth > 1
        || type.is(Modifier.ENUM)
        || machine.codebase().annotations().isSingleton(type)) {
      return;
    }
    for (ClassDef ancestor : machine.codebase().hierarchy().ancestors(type)) {
      for (FieldDef field : ancestor.fields()) {
        if (!field.modifiers().contains(Modifier.STATIC) && !fields.containsKey(field.name())) {
          Node property =
              machine
                  .memory()
                  .property(
                      object,
                      Slot.field(field.name()),
                      field.type(),
                      new Hierarchy.Field(ancestor, field));
          fields.put(field.name(), () -> property);
          addDeclared(property, depth + 1);
        }
      }
    }
  }

  /** An injected object that only writes the request out adds no field to it. */
  private boolean isMapper(Node object) {
    return object.origin() == Origin.COMPONENT
        && machine.hasRole(object.type(), Role.VALUE)
        && !object.type().equals(Types.STRING);
  }

  /** Whether its declaration names all that is sent of such an object. */
  private boolean isFlat(@Nullable ClassDef type) {
    Hierarchy hierarchy = machine.codebase().hierarchy();
    return type != null
        && showsFields(type)
        && !type.fields().isEmpty()
        && hierarchy.names(type).stream()
            .allMatch(
                it ->
                    it.equals(type.name())
                        || machine.catalogue().means(Meaning.INERT_SUPERTYPE, it))
        && type.fields().stream().map(FieldDef::type).allMatch(this::isScalar);
  }

  private boolean isScalar(String type) {
    ClassDef own = machine.classOf(type);
    return own != null
        ? own.is(Modifier.ENUM)
        : Types.isResolved(type) && !type.equals(Types.OBJECT) && !Types.isMutable(type);
  }

  private void noteField(String name, int depth) {
    hasInnerFields |= depth > 0;
    if (depth < amountDepth && machine.catalogue().vocabulary().isAmount(name)) {
      amountDepth = depth;
    }
  }

  /** The constants may be a mere envelope, round what a loop or a library spells out of a map. */
  private void addMapsBehind(Value text, Set<Value> visited) {
    Memory memory = machine.memory();
    for (Value source : machine.contents().sources(text)) {
      if (source instanceof Node node && visited.add(node)) {
        if (Lineage.base(node).origin() == Origin.ITEM) {
          memory.parts(Lineage.base(node)).forEach(items -> addMapsBehind(items, visited));
        } else if (machine.catalogue().hasRole(node.type(), Role.MAP)
            || memory.outline(node).keySet().stream().anyMatch(it -> it.isEntry() && isField(it))) {
          add(node, 0);
        }
      }
    }
  }

  private static boolean isField(Slot slot) {
    return slot.isNamed() && !slot.name().isEmpty() && !Character.isDigit(slot.name().charAt(0));
  }

  /** Reads a form, JSON or XML that is put together as text, and tells whether it is one. */
  private boolean addText(Value value, int depth) {
    TextFields text = new TextFields(machine, value);
    if (depth == 0) {
      text.loosePieces().forEach(piece -> machine.demands().require(piece, Demand.STRUCTURE));
    }
    text.fields()
        .forEach(
            (name, field) -> {
              holders.putIfAbsent(RequestFields.plain(name), text.holder());
              fields.putIfAbsent(name, field);
              noteField(name, depth);
            });
    if (text.fields().isEmpty()) {
      return depth > 0 && text.loosePieces().isEmpty();
    }
    hasGaps |= text.mayHoldMore();
    if (depth == 0 && !hasAmount()) {
      addMapsBehind(value, new HashSet<>());
    }
    return true;
  }
}
