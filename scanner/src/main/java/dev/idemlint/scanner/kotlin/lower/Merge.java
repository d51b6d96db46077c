package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;

/** The value of an expression that has several branches. */
final class Merge {
  private final KotlinLowering in;
  private final JavaType wanted;
  private final int variable;
  private JavaType type = KotlinTypes.NOTHING;

  Merge(KotlinLowering in, JavaType wanted) {
    this.in = in;
    this.wanted = wanted;
    this.variable = wanted.is(JavaType.VOID) ? NONE : in.code.temporary();
  }

  /** Ends a branch with the value of an expression, which may be absent. */
  void take(KtNode branch, Env env) {
    take(branch.exists() ? in.lower(branch, env, wanted) : Operand.UNIT);
  }

  void take(Operand value) {
    type = KotlinTypes.join(type, value.type(), in.owner.file().members());
    if (variable != NONE) {
      in.code.assign(variable, in.held(value).variable());
    }
  }

  Operand result() {
    return variable == NONE ? Operand.UNIT : new Operand(variable, type);
  }
}
