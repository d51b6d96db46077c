package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.AnnotationIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an entity's mapping says: its version, its generated ids and its unique columns. */
final class Entities {
  private final Machine machine;
  private final Invoker invoker;
  private final AnnotationIndex annotations;

  Entities(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.invoker = invoker;
    this.annotations = machine.codebase().annotations();
  }

  boolean hasVersion(ClassDef type) {
    return annotations.hasMember(type, Role.VERSION);
  }

  boolean hasVersionedChange(Node entity, ClassDef type) {
    return hasVersion(type) && !machine.memory().slots(entity).isEmpty();
  }

  /** The row whose version a new object has taken over, so that saving it is a versioned write. */
  @Nullable Node copiedRow(Value entity, ClassDef type) {
    for (FieldDef field : annotations.fields(type, Role.VERSION)) {
      machine.demands().requireItself(entity);
      if (entity instanceof Node node
          && node.origin() == Origin.OBJECT
          && machine.memory().peek(node, Slot.field(field.name())) instanceof Node version
          && version.origin().isOutside()) {
        return Lineage.base(version);
      }
    }
    return null;
  }

  boolean mayBeVersioned(@Nullable ClassDef type) {
    if (type == null || hasVersion(type)) {
      return true;
    }
    // It is not, if it is mapped by annotations and every superclass is in sight.
    return !annotations.classHas(type, Role.ENTITY)
        || machine.codebase().hierarchy().names(type).stream()
            .anyMatch(it -> machine.classOf(it) == null && !Types.isJdk(it));
  }

  /**
   * Whether a second run's insert of this new entity would fail.
   *
   * @param inserts whether the call never updates a row that has the same id
   */
  boolean isUnique(Node entity, ClassDef type, boolean inserts) {
    List<FieldDef> unique = new ArrayList<>(annotations.fields(type, Role.COLUMN));
    unique.removeIf(field -> field.annotations().stream().noneMatch(Entities::isUnique));
    unique.addAll(annotations.fields(type, Role.UNIQUE_COLUMN));
    unique.addAll(inserts ? annotations.fields(type, Role.ID) : List.of());
    if (!unique.isEmpty()) {
      machine.demands().requireItself(entity);
    }
    boolean constrained =
        type.annotations().stream()
            .anyMatch(
                it ->
                    machine.catalogue().hasRole(it.type(), Role.COLUMN)
                        && (!it.values("uniqueConstraints").isEmpty() || isUnique(it)));
    return constrained
        || unique.stream()
            .map(field -> machine.memory().peek(entity, Slot.field(field.name())))
            .anyMatch(id -> id != null && !Constant.isNull(id) && !id.mayBeFresh());
  }

  private static boolean isUnique(Annotation columnOrIndex) {
    return columnOrIndex.values("unique").contains(true)
        || columnOrIndex.values("indexes").stream()
            .anyMatch(it -> it instanceof Annotation index && isUnique(index));
  }

  void generateIds(Node entity, ClassDef type) {
    Memory memory = machine.memory();
    if (memory.has(entity, Slot.SAVED)) {
      return;
    }
    memory.write(entity, Slot.SAVED, new Constant(true));
    annotations
        .methods(type, Role.BEFORE_SAVE)
        .forEach(callback -> invoker.run(callback, entity, List.of()));
    for (FieldDef field : annotations.fields(type, Role.GENERATED_ID)) {
      Slot slot = Slot.field(field.name());
      if (Objects.requireNonNullElse(memory.lookUp(entity, slot), Constant.NULL)
              instanceof Constant id
          && !id.isTrue()) {
        memory.write(
            entity,
            slot,
            Machine.fresh(
                    field.type(),
                    "new " + Types.simpleName(type.name()),
                    FreshSource.GENERATED_ID,
                    entity)
                .at(entity.isInput() ? machine.now() : entity.createdAt()));
      }
    }
  }
}
