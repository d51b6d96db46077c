package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lambda, anonymous function or callable reference whose code has not been written yet.
 *
 * @param env what is in sight where it stands
 * @param subject what stands before a reference's {@code ::}
 * @param type what an inline function has taken it as; otherwise unknown
 */
record FunctionValue(
    KtNode node, Env env, String label, @Nullable Receiver subject, JavaType type) {
  static boolean isOne(KtNode written) {
    return written.is(KtKind.LAMBDA_EXPRESSION)
        || written.is(KtKind.FUN)
        || written.is(KtKind.CALLABLE_REFERENCE_EXPRESSION);
  }

  static FunctionValue of(KtNode written, String called, Env env, KotlinLowering in) {
    KtNode node = KotlinExpressions.unwrap(written);
    String label = Jumps.label(written).isEmpty() ? called : Jumps.label(written);
    Receiver subject = null;
    if (node.is(KtKind.CALLABLE_REFERENCE_EXPRESSION) && node.parts().size() > 1) {
      KtNode before = node.part(0);
      boolean generic =
          before.is(KtKind.CALL_EXPRESSION) && before.lastPart().is(KtKind.TYPE_ARGUMENT_LIST);
      subject = new Selections(in).qualifier(generic ? before.part(0) : before, env);
    }
    return new FunctionValue(
        node.is(KtKind.LAMBDA_EXPRESSION) ? node.part(0) : node,
        env,
        label,
        subject,
        JavaType.UNKNOWN);
  }

  FunctionValue takenAs(JavaType functionType) {
    return type.isKnown() ? this : new FunctionValue(node, env, label, subject, functionType);
  }

  boolean isReference() {
    return node.is(KtKind.CALLABLE_REFERENCE_EXPRESSION);
  }

  List<KtNode> parameters() {
    return node.child(KtKind.VALUE_PARAMETER_LIST).parts();
  }

  /** Whether it can take so many values. A lambda that names none may have {@code it}. */
  boolean takes(int count) {
    return isReference()
        || type.isKnown()
        || (parameters().isEmpty() ? count <= 1 : count == parameters().size());
  }

  boolean mentionsIt() {
    List<KtNode> uses = new ArrayList<>(0);
    node.walkWhile(
        below -> {
          if (below.is(KtKind.REFERENCE_EXPRESSION) && below.reads("it")) {
            uses.add(below);
          }
          return uses.isEmpty();
        });
    return !uses.isEmpty();
  }
}
