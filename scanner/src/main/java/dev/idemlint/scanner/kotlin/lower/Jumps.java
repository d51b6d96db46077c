package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import java.util.ArrayList;
import java.util.List;

/** Lowers {@code return}, {@code throw}, {@code break} and {@code continue}. */
final class Jumps {
  private Jumps() {}

  /** The label of a jump, of {@code this}, or before an expression; empty if there is none. */
  static String label(KtNode written) {
    return written.child(KtKind.LABEL_QUALIFIER).part(0).name();
  }

  static Operand lower(KtNode written, Env env, KotlinLowering in) {
    switch (written.kind()) {
      case THROW -> {
        int exception = in.value(written.lastPart(), env).variable();
        in.code.flow().throwValue(exception);
      }
      case RETURN -> leaveFunction(written, env, in);
      default -> leaveRound(written, env, in);
    }
    return Operand.NEVER;
  }

  private static void leaveFunction(KtNode written, Env env, KotlinLowering in) {
    KtNode result = written.lastPart();
    boolean hasValue = result.exists() && !result.is(KtKind.LABEL_QUALIFIER);
    for (Returning exit : env.all(Returning.class)) {
      if (exit.answersTo(label(written))) {
        exit.leave(hasValue ? in.lower(result, env, exit.wanted()) : Operand.UNIT);
        return;
      }
    }
    int value = hasValue ? in.value(result, env).variable() : NONE;
    in.code.flow().returnValue(value);
  }

  private static void leaveRound(KtNode written, Env env, KotlinLowering in) {
    String label = label(written);
    for (Env.Loop loop : env.all(Env.Loop.class)) {
      if (loop.frame() == in.frame && (label.isEmpty() || label.equals(loop.label()))) {
        if (written.is(KtKind.BREAK)) {
          in.code.flow().breakOut(loop.jump());
        } else {
          in.code.flow().continueLoop(loop.jump());
        }
        return;
      }
    }
    in.code.flow().returnValue(NONE);
  }

  /** Whether a lambda returns from the function around it, which only an inlined one may do. */
  static boolean leavesFunction(KtNode lambda) {
    List<KtNode> exits = new ArrayList<>(0);
    lambda.walkWhile(
        node -> {
          if (node.is(KtKind.RETURN) && label(node).isEmpty()) {
            exits.add(node);
          }
          return !node.is(KtKind.FUN) && !node.is(KtKind.CLASS_BODY);
        });
    return !exits.isEmpty();
  }
}
