package dev.idemlint.core.build;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Prints IR for people: in tests, and to see what a front end made of some code. */
public final class IrText {
  private IrText() {}

  /** The method's blocks, followed by those of its lambdas. */
  public static String of(MethodDef method) {
    StringBuilder text = new StringBuilder(method.owner().name() + "." + method.name() + "\n");
    Body body = method.body();
    List<Block> blocks = body == null ? List.of() : body.blocks();
    Set<MethodDef> lambdas = new LinkedHashSet<>();
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      text.append(" b").append(i).append(" line ").append(block.place().line());
      text.append(block.handlers().isEmpty() ? "" : " " + block.handlers()).append('\n');
      for (Instruction instruction : block.instructions()) {
        text.append(instruction.result() == NONE ? "  " : "  v" + instruction.result() + " = ");
        text.append(describe(instruction)).append(' ').append(instruction.operands()).append('\n');
        if (instruction instanceof Instruction.Lambda lambda) {
          lambdas.add(lambda.body());
        }
      }
      text.append("  ").append(block.exit()).append('\n');
    }
    for (MethodDef lambda : lambdas) {
      text.append(of(lambda));
    }
    return text.toString();
  }

  private static String describe(Instruction instruction) {
    if (instruction instanceof Instruction.Load load) {
      return "load " + load.value();
    } else if (instruction instanceof Instruction.Combine combine) {
      return combine.operator().name();
    } else if (instruction instanceof Instruction.InstanceOf test) {
      return "instanceof " + test.type();
    } else if (instruction instanceof Instruction.New created) {
      return "new " + created.type();
    } else if (instruction instanceof Instruction.ReadField read) {
      return "read " + read.field().owner() + "." + read.field().name();
    } else if (instruction instanceof Instruction.WriteField write) {
      return "write " + write.field().owner() + "." + write.field().name();
    } else if (instruction instanceof Instruction.Call call) {
      MethodRef method = call.method();
      String parameters = String.join(", ", method.parameterTypes());
      return "call %s.%s(%s): %s"
          .formatted(method.owner(), method.name(), parameters, method.returnType());
    } else if (instruction instanceof Instruction.Lambda lambda) {
      return lambda.body().name() + " as " + lambda.type();
    }
    return instruction.getClass().getSimpleName();
  }
}
