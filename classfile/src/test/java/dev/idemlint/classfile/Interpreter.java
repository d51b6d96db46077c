package dev.idemlint.classfile;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Runs the IR of a static method over whole numbers, strings and arrays. */
final class Interpreter {
  private Interpreter() {}

  static Object run(MethodDef method, long... arguments) {
    Body body = method.body();
    Object[] values = new Object[body.variables()];
    for (int i = 0; i < arguments.length; i++) {
      values[i] = arguments[i];
    }
    Map<List<Object>, Object> elements = new HashMap<>();
    Block block = body.blocks().get(0);
    while (true) {
      for (Instruction instruction : block.instructions()) {
        List<Object> operands = new ArrayList<>();
        instruction.operands().forEach(operand -> operands.add(values[operand]));
        if (instruction instanceof Instruction.WriteElement) {
          elements.put(operands.subList(0, 2), operands.get(2));
        } else if (instruction instanceof Instruction.ReadElement) {
          values[instruction.result()] = elements.getOrDefault(operands, 0L);
        } else {
          values[instruction.result()] = evaluate(instruction, operands);
        }
      }
      if (block.exit() instanceof Exit.Return exit) {
        return values[exit.value()];
      } else if (block.exit() instanceof Exit.Branch exit) {
        Object condition = values[exit.condition()];
        boolean holds = !condition.equals(false) && !condition.equals(0L);
        block = body.blocks().get(holds ? exit.whenTrue() : exit.whenFalse());
      } else {
        block = body.blocks().get(((Exit.Goto) block.exit()).target());
      }
    }
  }

  private static Object evaluate(Instruction instruction, List<Object> operands) {
    if (instruction instanceof Instruction.Load load) {
      return load.value();
    } else if (instruction instanceof Instruction.Copy) {
      return operands.get(0);
    } else if (instruction instanceof Instruction.New) {
      return new Object();
    }
    return switch (((Instruction.Combine) instruction).operator()) {
      case CONCAT -> operands.stream().map(String::valueOf).collect(Collectors.joining());
      case ADD -> (long) operands.get(0) + (long) operands.get(1);
      case SUBTRACT -> (long) operands.get(0) - (long) operands.get(1);
      case MULTIPLY -> (long) operands.get(0) * (long) operands.get(1);
      case DIVIDE -> (long) operands.get(0) / (long) operands.get(1);
      case AND -> (long) operands.get(0) & (long) operands.get(1);
      case EQUAL -> Objects.equals(operands.get(0), operands.get(1));
      case NOT_EQUAL -> !Objects.equals(operands.get(0), operands.get(1));
      case LESS -> (long) operands.get(0) < (long) operands.get(1);
      case LESS_OR_EQUAL -> (long) operands.get(0) <= (long) operands.get(1);
      case GREATER -> (long) operands.get(0) > (long) operands.get(1);
      case GREATER_OR_EQUAL -> (long) operands.get(0) >= (long) operands.get(1);
      default -> throw new IllegalArgumentException(instruction.toString());
    };
  }
}
