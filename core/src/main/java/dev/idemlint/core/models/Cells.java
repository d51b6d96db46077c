package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.Hierarchy;
import java.util.List;

/** Holders of one value: atomic references, thread locals and lazy values. */
public final class Cells {
  private final Machine machine;
  private final Memory memory;
  private final Invoker invoker;

  Cells(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.memory = machine.memory();
    this.invoker = invoker;
  }

  /** A memoised supplier is read through its own interface. */
  static boolean isLazy(Machine machine, Invocation call) {
    return call.arguments().isEmpty()
        && machine.catalogue().means(Meaning.SUPPLIES, call.name())
        && call.receiver() instanceof Node node
        && node.is(Mark.CONTAINER)
        && machine.memory().has(node, Slot.SUPPLIER);
  }

  Value apply(Operation operation, Invocation call) {
    if (operation == Operation.CELL || operation == Operation.LAZY_CELL) {
      return make(operation, call);
    }
    Value cell = call.subject();
    machine.demands().requireItself(cell);
    Value held = memory.read(cell, Slot.CONTENT, Types.UNKNOWN);
    return switch (operation) {
      case CELL_SET -> fill(cell, call.argument(0), 1);
      case CELL_UPDATE -> fill(cell, invoker.call(call.argument(0), List.of(held)), 0);
      case CELL_SET_IF_ABSENT -> {
        machine.conditions().orElse(held, () -> fill(cell, call.argument(1), 0));
        yield machine.unknown("boolean");
      }
      default -> force(cell, held);
    };
  }

  private Value make(Operation operation, Invocation call) {
    Node cell = memory.allocate(Node.of(Origin.BUILT, call.type()).mark(Mark.CONTAINER));
    if (operation == Operation.CELL) {
      memory.write(cell, Slot.CONTENT, call.argument(0));
      return cell;
    }
    // A cell that lives as long as the application is filled but once, whenever that is.
    boolean once =
        machine.mode() == Context.Mode.APPLICATION_SET_UP
            && !machine.hasRole(call.owner(), Role.PER_THREAD);
    memory.write(cell, Slot.SUPPLIER, call.argument(-1));
    // A client may keep dozens of services in such cells, which are made when they are used.
    if (once && !makesOwnObject(call.argument(-1))) {
      memory.write(cell, Slot.CONTENT, invoker.call(call.argument(-1), List.of()));
    }
    return cell;
  }

  private boolean makesOwnObject(Value supplier) {
    if (!(supplier instanceof Node node && node.detail() instanceof Detail.Lambda lambda)) {
      return false;
    }
    return lambda.code().method().instructions().stream()
        .anyMatch(it -> it instanceof Instruction.New made && machine.classOf(made.type()) != null);
  }

  private Value force(Value cell, Value held) {
    Value supplier = memory.peek(cell, Slot.SUPPLIER);
    return supplier == null
        ? held
        : machine.conditions().orElse(held, () -> fill(cell, invoker.call(supplier, List.of()), 0));
  }

  /** Takes how many of the calls that set the cell this one accounts for. */
  private Value fill(Value cell, Value value, int ownSets) {
    Value kept = value;
    if (value.mayBeFresh()
        && cell instanceof Node node
        && node.is(Mark.APPLICATION_WIDE)
        && node.detail() instanceof Detail.HeldIn held
        && machine.codebase().fieldWrites().cellSets(held.field()) == ownSets) {
      kept =
          keptForGood(machine, memory.read(cell, Slot.CONTENT, Types.UNKNOWN), value, held.field());
    }
    memory.write(cell, Slot.CONTENT, kept);
    return kept;
  }

  /** The value, marked as kept for good if it is written because {@code old} was found absent. */
  public static Value keptForGood(Machine machine, Value old, Value value, Hierarchy.Field field) {
    for (Fact fact : machine.state().facts().all()) {
      if (fact.isAbsence() && fact.subject() == old) {
        return Node.of(Origin.DERIVED, value.type())
            .parts(List.of(machine.contents().snapshot(value)))
            .slots(machine.contents().carried(List.of(value)))
            .mark(Mark.PRESENT)
            .detail(new Detail.KeptForGood(field.definition().name()))
            .at(machine.now());
      }
    }
    return value;
  }
}
