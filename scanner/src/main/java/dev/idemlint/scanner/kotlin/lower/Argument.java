package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One argument: a value that has been lowered, or a function that waits to learn its type.
 *
 * @param name empty unless it is named
 * @param isTrailing whether it is a lambda after the brackets
 */
record Argument(
    String name,
    @Nullable Operand value,
    @Nullable FunctionValue function,
    boolean isSpread,
    boolean isTrailing) {

  static Argument of(Operand value) {
    return new Argument("", value, null, false, false);
  }

  /** A lambda can be left by the name of the function that is called. */
  static Argument of(KtNode written, String called, Env env, KotlinLowering in) {
    KtNode inner = KotlinExpressions.unwrap(written);
    if (inner.is(KtKind.REFERENCE_EXPRESSION)
        && env.variable(inner.name()) instanceof Env.Inlined inlined) {
      return new Argument("", null, inlined.function(), false, false);
    }
    return FunctionValue.isOne(inner)
        ? new Argument("", null, FunctionValue.of(written, called, env, in), false, false)
        : of(in.value(written, env));
  }

  /** Those of a call, in the order in which they are written and evaluated. */
  static List<Argument> allOf(KtNode call, String called, Env env, KotlinLowering in) {
    List<Argument> all = new ArrayList<>();
    for (KtNode written : call.child(KtKind.VALUE_ARGUMENT_LIST).children(KtKind.VALUE_ARGUMENT)) {
      KtNode name = written.child(KtKind.VALUE_ARGUMENT_NAME);
      Argument plain = of(name.exists() ? written.after("=") : written.lastPart(), called, env, in);
      all.add(
          new Argument(name.part(0).name(), plain.value, plain.function, written.says("*"), false));
    }
    for (KtNode written : call.children(KtKind.LAMBDA_ARGUMENT)) {
      all.add(
          new Argument("", null, FunctionValue.of(written.part(0), called, env, in), false, true));
    }
    return all;
  }

  /** As the whole array, if it goes to variable arguments. */
  Argument spreading() {
    return new Argument(name, value, function, true, isTrailing);
  }

  JavaType type() {
    return value == null ? JavaType.UNKNOWN : value.type();
  }

  /** Its value. A function is made now, and what it returns is added to the bindings. */
  Operand lower(JavaType wanted, Map<String, JavaType> bindings, KotlinLowering in) {
    return value != null
        ? value
        : new KotlinLambdas(in).make(Objects.requireNonNull(function), wanted, bindings);
  }
}
