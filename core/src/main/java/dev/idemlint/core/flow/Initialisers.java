package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what a component's or a class's field holds, by running the code that fills it. */
final class Initialisers {
  private final Machine machine;
  private final Interpreter interpreter;
  private final Map<Hierarchy.Field, Integer> laterWrites = new HashMap<>();
  private final Map<ClassDef, Map<String, Value>> staticFields = new HashMap<>();
  private final Map<ClassDef, Map<String, Value>> instanceFields = new HashMap<>();

  Initialisers(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
  }

  boolean isRelevant(Hierarchy.Field field) {
    return interpreter.reach().isRelevant(field);
  }

  /** The field's value, or null if other code may set it. */
  @Nullable Value valueOf(Node holder, Hierarchy.Field field, boolean injected) {
    FieldDef definition = field.definition();
    Value value = null;
    if (!injected && (definition.modifiers().contains(Modifier.FINAL) || laterWrites(field) == 0)) {
      ClassDef type = machine.classOf(holder.type());
      boolean inherits =
          type != null && machine.codebase().hierarchy().ancestors(type).contains(field.owner());
      boolean isStatic = definition.modifiers().contains(Modifier.STATIC);
      value =
          filled(type != null && inherits && !isStatic ? type : field.owner(), isStatic)
              .get(definition.name());
    }
    boolean given =
        value == null
            || (value instanceof Node node
                && node.origin() == Origin.COMPONENT
                && !node.is(Node.Flag.PROPERTY));
    if (given) {
      return bean(field);
    }
    // A field that is not private can be set from code that was never parsed.
    boolean open =
        !definition.modifiers().contains(Modifier.FINAL)
            && !definition.modifiers().contains(Modifier.PRIVATE);
    return value == null || Constant.isNull(value) || (open && value instanceof Constant)
        ? null
        : value;
  }

  /** How many instructions of the field's class write it once the object is set up. */
  int laterWrites(Hierarchy.Field field) {
    return laterWrites.computeIfAbsent(field, this::countLaterWrites);
  }

  private int countLaterWrites(Hierarchy.Field field) {
    int writes = 0;
    for (MethodDef method : field.owner().methods()) {
      writes +=
          !method.mayUse(field.definition().name()) || machine.codebase().initialises(method)
              ? 0
              : writes(method, field.definition().name());
    }
    return writes;
  }

  private static int writes(MethodDef method, String field) {
    int writes = 0;
    for (Instruction instruction : method.instructions()) {
      if (instruction instanceof Instruction.WriteField write
          && write.field().name().equals(field)) {
        writes++;
      } else if (instruction instanceof Instruction.Lambda lambda) {
        writes += writes(lambda.body(), field);
      }
    }
    return writes;
  }

  /** The object that a container injects, if it is one that a relevant factory method makes. */
  private @Nullable Value bean(Hierarchy.Field field) {
    MethodDef factory = interpreter.reach().factoryFor(field);
    if (factory == null) {
      return null;
    }
    List<Value> made = new ArrayList<>();
    run(
        factory,
        Frame.Lifetime.APPLICATION,
        () -> made.add(interpreter.run(factory, null, given(factory))));
    return made.get(0) instanceof Constant ? null : made.get(0);
  }

  private Map<String, Value> filled(ClassDef type, boolean isStatic) {
    Map<ClassDef, Map<String, Value>> known = isStatic ? staticFields : instanceFields;
    Map<String, Value> fields = known.get(type);
    if (fields != null) {
      return fields;
    }
    // Stored first, since an initialiser may read the fields that it is filling.
    Map<String, Value> values = new HashMap<>();
    known.put(type, values);
    Annotations annotations = machine.codebase().annotations();
    Frame.Lifetime lifetime =
        isStatic || annotations.isSingleton(type)
            ? Frame.Lifetime.APPLICATION
            : Frame.Lifetime.OBJECT;
    String name = isStatic ? MethodDef.STATIC_INITIALISER : MethodDef.CONSTRUCTOR;
    for (MethodDef initialiser : machine.codebase().hierarchy().declared(type, name)) {
      run(
          initialiser,
          lifetime,
          () -> {
            Node object =
                isStatic
                    ? interpreter.fields().statics(type.name())
                    : machine.memory().allocate(Origin.OBJECT, type.name(), "", List.of());
            for (FieldDef injected :
                isStatic ? List.<FieldDef>of() : annotations.fields(type, Role.INJECTED)) {
              machine
                  .memory()
                  .write(object, injected.name(), given(injected.type(), injected.name()));
            }
            interpreter.run(initialiser, object, given(initialiser));
            for (MethodDef callback :
                isStatic ? List.<MethodDef>of() : annotations.methods(type, Role.POST_CONSTRUCT)) {
              interpreter.run(callback, object, List.of());
            }
            Set<Doubt> doubts = isStatic ? Set.of() : object.doubts();
            machine
                .state()
                .heap()
                .slots(object)
                .forEach(
                    (slot, value) ->
                        values.merge(slot, machine.memory().doubted(value, doubts), Choice::of));
          });
    }
    return values;
  }

  private List<Value> given(MethodDef method) {
    List<Value> arguments = new ArrayList<>();
    method
        .parameters()
        .forEach(parameter -> arguments.add(given(parameter.type(), parameter.name())));
    return arguments;
  }

  private Node given(String type, String name) {
    return machine.node(Origin.COMPONENT, type, name, List.of());
  }

  private void run(MethodDef method, Frame.Lifetime lifetime, Runnable code) {
    Heap left =
        machine.beforehand(new Frame(method, null, null, List.of(), Heap.EMPTY, lifetime), code);
    left.forEach(this::age);
  }

  /**
   * Keeps what an initialiser has left in an object, but for the values that may since have
   * changed.
   */
  private void age(Node object, Map<String, Value> slots) {
    if (object.origin() == Origin.COMPONENT) {
      return;
    }
    object.set(Node.Flag.OLD);
    ClassDef type = machine.classOf(object.type());
    slots.forEach(
        (slot, value) -> {
          Hierarchy.Field field =
              type == null ? null : machine.codebase().hierarchy().field(type, slot);
          boolean variable =
              field != null
                  ? !field.definition().modifiers().contains(Modifier.FINAL)
                  : object.is(Node.Flag.CONTAINER) && slot.equals(Slots.CONTENT);
          if (!variable || !(value instanceof Constant)) {
            object.setInitial(slot, value);
          }
        });
  }
}
