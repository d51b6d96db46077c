package dev.idemlint.classfile;

import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Reads all of a class as the engine would, and throws if its IR breaks the contract. */
final class WellFormed {
  private final Set<MethodDef> seen = new HashSet<>();

  /** The number of methods and lambdas. */
  static int check(ClassDef type) {
    Objects.requireNonNull(type.place().path());
    type.annotations().forEach(annotation -> Objects.requireNonNull(annotation.type()));
    type.fields().forEach(field -> Objects.requireNonNull(field.name()));
    WellFormed reader = new WellFormed();
    type.methods().forEach(reader::check);
    return reader.seen.size();
  }

  private void check(MethodDef method) {
    Objects.requireNonNull(method.name());
    Body body = seen.add(method) ? method.body() : null;
    if (body == null) {
      return;
    }
    for (Block block : body.blocks()) {
      for (Handler handler : block.handlers()) {
        Objects.checkIndex(handler.variable(), body.variables());
        Objects.checkIndex(handler.target(), body.blocks().size());
      }
      if (block.exit() instanceof Exit.Branch branch) {
        Objects.checkIndex(branch.condition(), body.variables());
        Objects.checkIndex(Math.max(branch.whenTrue(), branch.whenFalse()), body.blocks().size());
      }
      for (Instruction instruction : block.instructions()) {
        instruction.operands().forEach(operand -> Objects.checkIndex(operand, body.variables()));
        if (instruction instanceof Instruction.Lambda lambda) {
          check(lambda.body());
        } else if (instruction instanceof Instruction.Call call) {
          Objects.requireNonNull(call.method().name());
        }
      }
    }
  }
}
