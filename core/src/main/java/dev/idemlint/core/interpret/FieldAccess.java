package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Globals;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.models.Cells;
import dev.idemlint.core.models.StorageCalls;
import dev.idemlint.core.program.Hierarchy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes fields, static ones too. */
final class FieldAccess {
  private final Machine machine;
  private final Memory memory;
  private final Globals globals;
  private final StorageCalls storage;

  FieldAccess(Machine machine, StorageCalls storage) {
    this.machine = machine;
    this.memory = machine.memory();
    this.globals = machine.surroundings().globals();
    this.storage = storage;
  }

  /** However a singleton was got, it is the one instance. */
  static Value instance(Machine machine, Value object, @Nullable ClassDef type) {
    if (type == null
        || !machine.codebase().annotations().isSingleton(type)
        || !Node.in(object).stream().allMatch(node -> node.origin().isOutside())) {
      return object;
    }
    ClassDef actual = machine.classOf(object.type());
    boolean narrower =
        actual != null
            && !actual.is(Modifier.INTERFACE)
            && machine.codebase().hierarchy().ancestors(actual).contains(type);
    return machine.surroundings().globals().component(actual != null && narrower ? actual : type);
  }

  /** The object that an enum constant's initialiser has made, if that is known. */
  static Value enumObject(Machine machine, Node constant) {
    ClassDef type = constant.origin() == Origin.COMPONENT ? machine.classOf(constant.type()) : null;
    Hierarchy.Field field =
        type == null ? null : machine.codebase().hierarchy().field(type, constant.label());
    Value object =
        field == null
            ? null
            : machine
                .surroundings()
                .initialValue(machine.surroundings().globals().statics(constant.type()), field);
    return object != null ? object : constant;
  }

  /**
   * Reads a field, which is static if there is no object.
   *
   * @param counts whether the value is stepped and written back
   */
  Value read(@Nullable Value object, FieldRef name, boolean counts) {
    Hierarchy.Field field = resolve(object, name);
    if (field != null && field.definition().constant() != null) {
      return new Constant(field.definition().constant());
    }
    if (object == null && field == null) {
      return foreignStatic(name);
    }
    if (field != null && field.isEnumConstant()) {
      return globals.enumConstant(field.owner(), name.name());
    }
    Value holder = holder(object, field, name);
    if (counts) {
      // Kotlin keeps a captured variable in a cell, whose field has no name worth showing.
      String label = machine.catalogue().isLibrary(name.owner()) ? "a counter" : name.name();
      Value old =
          holder instanceof Node node && node.origin().isOutside()
              ? memory.property(node, Slot.field(name.name()), name.type(), field)
              : holder;
      return counter(old, label, name.type());
    }
    String type = field == null ? typeOfForeign(holder, name) : name.type();
    List<Node> nodes = Node.in(holder);
    if (nodes.isEmpty()) {
      return machine.unknown(type);
    }
    return Choice.map(
        nodes.size() == holder.options().size() ? holder : Choice.of(nodes),
        it ->
            field == null
                ? memory.read(it, Slot.field(name.name()), type)
                : read((Node) it, field));
  }

  private Value read(Node holder, Hierarchy.Field field) {
    if (field.owner().is(Modifier.ENUM)
        && holder.origin() != Origin.OBJECT
        && !holder.is(Mark.ENUM_CONSTANT)
        && !field.definition().modifiers().contains(Modifier.STATIC)
        && machine.surroundings().isRelevant(field)) {
      // Unless the caller knows which constant it is, it may have the function of any.
      machine.caller().examine(holder);
      return Choice.of(
          field.owner().fields().stream()
              .filter(it -> new Hierarchy.Field(field.owner(), it).isEnumConstant())
              .map(it -> read(globals.enumConstant(field.owner(), it.name()), field))
              .toList());
    }
    return memory.read(
        holder.is(Mark.ENUM_CONSTANT) && enumObject(machine, holder) instanceof Node made
            ? made
            : holder,
        field);
  }

  private String typeOfForeign(Value holder, FieldRef name) {
    if (!name.type().equals(Types.UNKNOWN)) {
      return name.type();
    }
    for (Entry entry : machine.codebase().aboutCall(name.owner(), name.name(), 0)) {
      if (entry.kind() == Kind.RETURNS) {
        return entry.text(Attribute.TYPE);
      }
    }
    // In a fragment, a name such as `retryTemplate` is declared nowhere and stands for its type.
    boolean undeclared =
        holder instanceof Node self
            && self.origin() == Origin.COMPONENT
            && machine.classOf(self.type()) != null;
    return undeclared
        ? Types.unresolved(Character.toUpperCase(name.name().charAt(0)) + name.name().substring(1))
        : name.type();
  }

  private Value holder(@Nullable Value object, Hierarchy.@Nullable Field field, FieldRef name) {
    return object != null
        ? instance(machine, object, field == null ? null : field.owner())
        : globals.statics(field != null ? field.owner().name() : name.owner());
  }

  Node counter(Value holder, String name, String type) {
    return Machine.fresh(type, name, FreshSource.COUNTER, holder).at(machine.now());
  }

  private Value foreignStatic(FieldRef name) {
    String text = machine.catalogue().constant(name.owner(), name.name());
    if (text != null) {
      return new Constant(text);
    }
    if (name.owner().equals(Boolean.class.getName())) {
      return new Constant(name.name().equals("TRUE"));
    }
    return machine.catalogue().isLibrary(name.owner())
        ? globals.librarySymbol(
            new FieldRef(name.owner(), name.name(), typeOfForeign(Constant.NULL, name)))
        : memory.read(globals.statics(name.owner()), Slot.field(name.name()), name.type());
  }

  void write(@Nullable Value object, FieldRef name, Value value) {
    Hierarchy.Field field = resolve(object, name);
    Value holder = holder(object, field, name);
    Value kept = field != null && value.mayBeFresh() ? keptForGood(holder, field, value) : value;
    if (object == null) {
      memory.write(holder, Slot.field(name.name()), kept);
      return;
    }
    machine.contents().put(holder, Slot.field(name.name()), kept);
    if (field != null) {
      Node.in(holder).forEach(node -> storage.changed(node, field, value));
    }
  }

  /**
   * A singleton that makes its key when first asked, and never drops it, has one for all payments.
   */
  private Value keptForGood(Value holder, Hierarchy.Field field, Value value) {
    boolean once =
        holder instanceof Node node
            && node.origin() == Origin.COMPONENT
            && node.is(Mark.LONG_LIVED)
            && (field.definition().modifiers().contains(Modifier.STATIC) || isSingleton(node))
            && machine.codebase().fieldWrites().laterWrites(field) == 1;
    return once
        ? Cells.keptForGood(machine, memory.read((Node) holder, field), value, field)
        : value;
  }

  private boolean isSingleton(Node component) {
    ClassDef type = machine.classOf(component.type());
    return type != null && machine.codebase().annotations().isSingleton(type);
  }

  private Hierarchy.@Nullable Field resolve(@Nullable Value object, FieldRef name) {
    ClassDef owner = machine.classOf(name.owner());
    if (owner == null && object != null) {
      owner = machine.classOf(object.type());
    }
    return owner == null ? null : machine.codebase().hierarchy().field(owner, name.name());
  }
}
