package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.ControlFlow;
import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@code tailrec} function, which is a loop: a call of itself sets its parameters and goes round.
 */
record TailCall(KotlinFunction function, List<Operand> inputs, String jump, int frame)
    implements Env.Entry {
  static void loop(
      KotlinLowering in,
      KotlinFunction function,
      List<Operand> inputs,
      Env env,
      Consumer<Env> body) {
    TailCall call = new TailCall(function, inputs, in.newLabel(), in.frame);
    ControlFlow flow = in.code.flow();
    Runnable round = () -> body.accept(env.with(call));
    flow.labelled(
        call.jump,
        () -> flow.loop(function.place(), in.code.conditions().always(), round, () -> {}));
  }

  /** The loop of a function that is called from its own code; null for any other call. */
  static @Nullable TailCall of(CallTarget callee, Env env, KotlinLowering in) {
    for (TailCall call : env.all(TailCall.class)) {
      if (call.function.equals(callee.declared()) && call.frame == in.frame) {
        return call;
      }
    }
    return null;
  }

  Operand goRound(List<Integer> arguments, BodyBuilder code) {
    List<Integer> kept = new ArrayList<>(arguments);
    kept.replaceAll(code::copy);
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i).variable() != arguments.get(i)) {
        code.assign(inputs.get(i).variable(), kept.get(i));
      }
    }
    code.flow().continueLoop(jump);
    return Operand.NEVER;
  }
}
