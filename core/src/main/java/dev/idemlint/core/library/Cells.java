package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.machine.Tests;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holders of one value: atomic references, thread locals and lazy values. */
final class Cells {
  /** The value is there if the cell lives as long as the application, and so is filled but once. */
  private record Lazy(Value supplier, @Nullable Value value) implements Node.Detail {}

  private final Machine machine;
  private final Memory memory;
  private final Functions functions;
  private final Tests tests;

  Cells(Machine machine, Functions functions) {
    this.machine = machine;
    this.memory = machine.memory();
    this.functions = functions;
    this.tests = new Tests(machine);
  }

  static boolean isLazy(Invocation call) {
    return call.name().equals("get")
        && call.receiver() instanceof Node node
        && node.detail() instanceof Lazy;
  }

  Value apply(Operation operation, Invocation call) {
    if (operation == Operation.CELL || operation == Operation.LAZY_CELL) {
      Node cell = memory.allocate(Origin.BUILT, call.type(), "", List.of());
      cell.set(Node.Flag.CONTAINER);
      if (operation == Operation.LAZY_CELL) {
        Value supplier = call.argument(-1);
        boolean once =
            machine.frame().lifetime() == Frame.Lifetime.APPLICATION
                && !call.owner().endsWith("ThreadLocal");
        cell.setDetail(new Lazy(supplier, once ? functions.call(supplier, List.of()) : null));
      } else {
        memory.write(cell, Slots.CONTENT, call.argument(0));
      }
      return cell;
    }
    Value cell = call.subject();
    Value held = memory.read(cell, Slots.CONTENT, Types.UNKNOWN);
    return switch (operation) {
      case CELL_SET -> fill(cell, call.argument(0));
      case CELL_UPDATE -> fill(cell, functions.call(call.argument(0), List.of(held)));
      case CELL_SET_IF_ABSENT -> {
        tests.orElse(held, () -> fill(cell, call.argument(1)));
        yield machine.unknown("boolean");
      }
      default ->
          cell instanceof Node node && node.detail() instanceof Lazy lazy
              ? force(lazy, cell, held)
              : held;
    };
  }

  private Value force(Lazy lazy, Value cell, Value held) {
    return lazy.value != null
        ? lazy.value
        : tests.orElse(held, () -> fill(cell, functions.call(lazy.supplier, List.of())));
  }

  private Value fill(Value cell, Value value) {
    memory.write(cell, Slots.CONTENT, value);
    return value;
  }
}
