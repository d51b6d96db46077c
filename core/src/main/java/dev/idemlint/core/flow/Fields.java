package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.library.Library;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads and writes fields, static ones too. */
final class Fields {
  private final Machine machine;
  private final Memory memory;
  private final Library library;
  private final Initialisers initialisers;
  private final Map<String, Node> statics = new HashMap<>();
  private final Map<ClassDef, Node> components = new HashMap<>();

  Fields(Machine machine, Library library, Initialisers initialisers) {
    this.machine = machine;
    this.memory = machine.memory();
    this.library = library;
    this.initialisers = initialisers;
  }

  /** The instance of a class that a framework has made. */
  Node component(ClassDef type) {
    return components.computeIfAbsent(type, it -> longStanding(it.name()));
  }

  /** What stands for a class's static state. */
  Node statics(String type) {
    return statics.computeIfAbsent(type, it -> longStanding(Types.UNKNOWN));
  }

  private Node longStanding(String type) {
    Moment always =
        new Moment(machine.frame(), machine.place(), null, 0, Facts.NONE, Outcome.UNSENT);
    Node node = machine.node(Origin.COMPONENT, type, "", List.of(), always);
    node.set(Node.Flag.SOLID);
    return node;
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
    Value holder =
        object != null
            ? instance(object, field)
            : statics(Objects.requireNonNull(field).owner().name());
    if (counts) {
      // Kotlin keeps a captured variable in a cell, whose field has no name worth showing.
      boolean captured = name.owner().startsWith("kotlin.jvm.internal.");
      return counter(holder, captured ? "a counter" : name.name(), name.type());
    }
    if (field == null) {
      // In a fragment, a name such as `retryTemplate` is declared nowhere and stands for its type.
      boolean undeclared =
          name.type().equals(Types.UNKNOWN)
              && holder instanceof Node self
              && components.containsValue(self);
      String guess =
          Types.unresolved(Character.toUpperCase(name.name().charAt(0)) + name.name().substring(1));
      return memory.read(holder, name.name(), undeclared ? guess : name.type());
    }
    Value all = null;
    for (Node node : Node.in(holder)) {
      all = Choice.of(all, read(node, field));
    }
    return all != null ? all : machine.unknown(name.type());
  }

  /** However a singleton was got, it is the one instance. */
  private Value instance(Value object, Hierarchy.@Nullable Field field) {
    if (field == null || !machine.codebase().annotations().isSingleton(field.owner())) {
      return object;
    }
    return Node.in(object).stream().allMatch(node -> node.origin().isOutside())
        ? component(field.owner())
        : object;
  }

  Node counter(Value holder, String name, String type) {
    return machine.fresh(type, name, new Freshness(FreshSource.COUNTER, holder), machine.now());
  }

  private Value read(Node holder, Hierarchy.Field field) {
    FieldDef definition = field.definition();
    boolean injected =
        machine
            .codebase()
            .annotations()
            .haveRole(definition.annotations(), field.owner(), Role.INJECTED);
    if (holder.origin() == Origin.COMPONENT && !holder.initial().containsKey(definition.name())) {
      initialise(holder, field, injected);
    }
    Value value = memory.readSettled(holder, definition.name(), definition.type());
    // Skipped code cannot replace a final field, but it can fill a map or a cell that is in one.
    boolean fixed =
        injected
            || (definition.modifiers().contains(Modifier.FINAL) && holder.origin().isOutside());
    if (Types.isContainer(definition.type())) {
      Node.in(value).forEach(container -> container.doubt(holder.doubts()));
    }
    // Until a component's field is asked about, its own doubt stands for all who may write it.
    fixed |=
        holder.origin() == Origin.COMPONENT
            && value == holder.initial().get(definition.name())
            && !(machine.demands().has(doubtOf(field)) && initialisers.laterWrites(field) > 0);
    return fixed && holder.origin() != Origin.SKIPPED
        ? value
        : memory.doubted(value, holder.doubts());
  }

  private void initialise(Node holder, Hierarchy.Field field, boolean injected) {
    FieldDef definition = field.definition();
    Doubt doubt = doubtOf(field);
    boolean demanded = machine.demands().has(doubt) || initialisers.isRelevant(field);
    Value value = demanded ? initialisers.valueOf(holder, field, injected) : null;
    if (value == null) {
      Node unknown = memory.property(holder, definition.name(), definition.type(), List.of(holder));
      unknown.doubt(demanded ? Set.of() : Set.of(doubt));
      value = unknown;
    }
    boolean enumConstant =
        field.owner().is(Modifier.ENUM)
            && definition.modifiers().contains(Modifier.STATIC)
            && definition.type().equals(field.owner().name());
    if (enumConstant && value instanceof Node constant) {
      constant.set(Node.Flag.ENUM_CONSTANT);
      constant.set(Node.Flag.SOLID);
    }
    holder.setInitial(definition.name(), value);
  }

  private static Doubt doubtOf(Hierarchy.Field field) {
    return new Doubt(field.owner().place(), field.owner().name() + "#" + field.definition().name());
  }

  private Value foreignStatic(FieldRef name) {
    String text = machine.catalogue().constant(name.owner(), name.name());
    if (text != null) {
      return new Constant(text);
    }
    Node holder = statics(name.owner());
    if (machine.catalogue().isLibrary(name.owner()) && !holder.initial().containsKey(name.name())) {
      boolean truth = name.owner().equals("java.lang.Boolean");
      Node symbol =
          machine.node(Origin.SYMBOL, name.type(), name.name(), List.of(), holder.birth());
      symbol.set(Node.Flag.SOLID);
      holder.setInitial(name.name(), truth ? new Constant(name.name().equals("TRUE")) : symbol);
    }
    return memory.readSettled(holder, name.name(), name.type());
  }

  void write(@Nullable Value object, FieldRef name, Value value) {
    Hierarchy.Field field = resolve(object, name);
    Value holder =
        object != null
            ? instance(object, field)
            : statics(field != null ? field.owner().name() : name.owner());
    if (field != null && value.mayBeFresh()) {
      noteIfKeptForGood(holder, field, value);
    }
    if (object == null) {
      memory.write(holder, name.name(), value);
      return;
    }
    new Contents(machine).put(holder, name.name(), value);
    for (Node node : Node.in(holder)) {
      ClassDef type = machine.classOf(node.type());
      if (field != null) {
        library.storage().changed(node, type != null ? type : field.owner());
      }
    }
  }

  /**
   * A singleton that makes its key when first asked, and never drops it, has one for all payments.
   */
  private void noteIfKeptForGood(Value holder, Hierarchy.Field field, Value value) {
    boolean single =
        field.definition().modifiers().contains(Modifier.STATIC)
            || machine.codebase().annotations().isSingleton(field.owner());
    if (!single || !(holder instanceof Node node) || node.origin() != Origin.COMPONENT) {
      return;
    }
    Value old = memory.readSettled(node, field.definition().name(), field.definition().type());
    for (Facts.Fact fact : machine.state().facts().since(Facts.NONE)) {
      if (fact.isAbsence() && fact.subject() == old && initialisers.laterWrites(field) == 1) {
        Sources.computing(value, Origin.FRESH)
            .forEach(fresh -> machine.recording().keptForGood().put(fresh, field));
      }
    }
  }

  private Hierarchy.@Nullable Field resolve(@Nullable Value object, FieldRef name) {
    ClassDef owner = machine.classOf(name.owner());
    if (owner == null && object != null) {
      owner = machine.classOf(object.type());
    }
    return owner == null ? null : machine.codebase().hierarchy().field(owner, name.name());
  }
}
