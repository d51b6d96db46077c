package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Keeper;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.machine.State;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Saving entities: generated ids, what is remembered, and writes that check a version. */
public final class Storage {
  private static final State.Changed CHANGED = new State.Changed();

  private final Machine machine;
  private final Functions functions;
  private final Containers containers;
  private final Annotations annotations;
  private boolean inTransaction;

  Storage(Machine machine, Functions functions, Containers containers) {
    this.machine = machine;
    this.functions = functions;
    this.containers = containers;
    this.annotations = machine.codebase().annotations();
  }

  Value apply(Operation operation, Invocation call) {
    Value saved = call.arguments().isEmpty() ? call.subject() : call.argument(0);
    List<Value> entities = containers.elements(saved);
    if (entities.isEmpty()) {
      entities = Choice.withoutNull(saved);
    }
    boolean versioned = false;
    for (Value entity : entities) {
      ClassDef type = machine.classOf(entity.type());
      boolean isNew = entity instanceof Node node && node.origin() == Origin.OBJECT;
      if (type != null && entity instanceof Node node && isNew) {
        generateIds(node, type);
      }
      versioned |= !isNew && mayBeVersioned(type != null ? type : machine.classOf(call.typeOf(0)));
    }
    hand(new Keeper(Keeper.Kind.STORAGE, call.owner(), call.receiver()), List.of(saved), null);
    machine.recording().usedKeys().addAll(new Contents(machine).keysWithin(List.of(saved)));
    boolean flushesAll = operation == Operation.FLUSH && call.arguments().isEmpty();
    if (operation != Operation.INSERT && (versioned || flushesAll)) {
      write(call.name());
      State state = machine.state();
      machine.setState(
          operation == Operation.FLUSH
              ? state.without(CHANGED)
              : inTransaction ? state.after(CHANGED) : state);
    }
    return saved;
  }

  /** Notes that values went to something that may keep them; see {@link Recording.Store}. */
  public void hand(Keeper keeper, List<Value> values, @Nullable Doubt skipped) {
    if (machine.pass() != null && !values.isEmpty()) {
      machine
          .recording()
          .stores()
          .add(new Recording.Store(machine.now(), machine.state().heap(), keeper, values, skipped));
    }
  }

  /** Notes a write to a field of an object that may have been loaded from a database. */
  public void changed(Node object, ClassDef type) {
    if (!inTransaction
        || !object.origin().isOutside()
        || !annotations.classHas(type, Role.ENTITY)) {
      return;
    }
    hand(Keeper.DATABASE, List.of(object), null);
    if (!annotations.fields(type, Role.VERSION).isEmpty()) {
      machine.setState(machine.state().after(CHANGED));
    }
  }

  /** Runs a transaction's body. The outermost one then commits what has changed. */
  public Value transaction(Supplier<Value> body, boolean commitsInSight) {
    boolean outer = inTransaction;
    inTransaction = true;
    Value result = body.get();
    inTransaction = outer;
    if (!outer && commitsInSight && machine.state().past().contains(CHANGED)) {
      write("commit");
      machine.setState(machine.state().without(CHANGED));
    }
    return result;
  }

  private void write(String operation) {
    if (machine.pass() != null && machine.state().reachable()) {
      machine
          .recording()
          .versionedWrites()
          .add(new Recording.VersionedWrite(machine.now(), operation, machine.state().past()));
    }
  }

  private boolean mayBeVersioned(@Nullable ClassDef type) {
    if (type == null
        || !annotations.fields(type, Role.VERSION).isEmpty()
        || !annotations.methods(type, Role.VERSION).isEmpty()) {
      return true;
    }
    // Mapped by annotations, with every superclass in sight, and none has a version.
    for (String supertype : machine.codebase().hierarchy().names(type)) {
      if (machine.classOf(supertype) == null && !supertype.startsWith("java.")) {
        return true;
      }
    }
    return !annotations.classHas(type, Role.ENTITY);
  }

  private void generateIds(Node entity, ClassDef type) {
    Memory memory = machine.memory();
    if (memory.has(entity, Slots.SAVED)) {
      return;
    }
    memory.write(entity, Slots.SAVED, Constant.NULL);
    for (MethodDef callback : annotations.methods(type, Role.BEFORE_SAVE)) {
      functions.run(callback, entity, List.of());
    }
    for (FieldDef field : annotations.fields(type, Role.GENERATED_ID)) {
      if (memory.readSettled(entity, field.name(), field.type()) instanceof Constant id
          && !id.isTrue()) {
        String label = "new " + Types.simpleName(type.name());
        Freshness why = new Freshness(FreshSource.GENERATED_ID, null);
        memory.write(entity, field.name(), machine.fresh(field.type(), label, why, entity.birth()));
      }
    }
  }
}
