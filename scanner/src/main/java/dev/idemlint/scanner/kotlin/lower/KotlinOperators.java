package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinConstants;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.Arithmetic;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Lowers operators, infix calls and assignments. */
final class KotlinOperators {
  private static final Map<String, Operator> COMPARISONS =
      Map.of(
          "==", Operator.EQUAL,
          "===", Operator.EQUAL,
          "!=", Operator.NOT_EQUAL,
          "!==", Operator.NOT_EQUAL,
          "<", Operator.LESS,
          "<=", Operator.LESS_OR_EQUAL,
          ">", Operator.GREATER,
          ">=", Operator.GREATER_OR_EQUAL);
  private static final Map<String, String> FUNCTIONS =
      Map.of(
          "+", "plus", "-", "minus", "*", "times", "/", "div", "%", "rem", "..", "rangeTo", "..<",
          "until");
  private static final Map<String, Operator> ARITHMETIC =
      Map.of(
          "+",
          Operator.ADD,
          "-",
          Operator.SUBTRACT,
          "*",
          Operator.MULTIPLY,
          "/",
          Operator.DIVIDE,
          "and",
          Operator.AND);
  private static final Set<String> OTHER_ARITHMETIC =
      Set.of("%", "or", "xor", "shl", "shr", "ushr");

  private final KotlinLowering in;
  private final BodyBuilder code;

  KotlinOperators(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
  }

  Operand binary(KtNode written, Env env, JavaType wanted) {
    String sign = written.part(1).text().replace("`", "");
    Place place = env.place(written);
    Operator comparison = COMPARISONS.get(sign);
    if (comparison != null) {
      int left = in.value(written.part(0), env).variable();
      int right = in.value(written.part(2), env).variable();
      return new Operand(code.combine(comparison, List.of(left, right), place), JavaType.BOOLEAN);
    }
    return switch (sign) {
      case "&&", "||", "in", "!in" -> new Branches(in).truthOf(written, env);
      case "?:" -> elvis(written, env, wanted);
      case "=", "+=", "-=", "*=", "/=", "%=" ->
          assign(written, sign.substring(0, sign.length() - 1), env);
      case "+" -> sum(written, env);
      default -> apply(sign, in.value(written.part(0), env), written.part(2), env, place);
    };
  }

  private Operand elvis(KtNode written, Env env, JavaType wanted) {
    Merge merge = new Merge(in, wanted);
    new Selections(in)
        .orElse(
            written.part(0),
            env,
            JavaType.UNKNOWN,
            true,
            merge::take,
            () -> merge.take(written.part(2), env));
    return merge.result();
  }

  /** A whole {@code a + b + c}, so that its length costs no stack. */
  private Operand sum(KtNode last, Env env) {
    List<KtNode> links = new ArrayList<>();
    KtNode first = last;
    for (; first.is(KtKind.BINARY_EXPRESSION) && first.part(1).reads("+"); first = first.part(0)) {
      links.add(first);
    }
    Collections.reverse(links);
    Operand left = in.value(first, env);
    if (left.type().is(JavaType.STRING)) {
      List<Object> parts = new ArrayList<>(List.of(left));
      links.forEach(link -> parts.add(in.value(link.part(2), env)));
      return in.concatenate(parts, env.place(last));
    }
    for (KtNode link : links) {
      left = in.held(apply("+", left, link.part(2), env, env.place(link)));
    }
    return left;
  }

  private Operand apply(String sign, Operand left, KtNode right, Env env, Place place) {
    String name = FUNCTIONS.getOrDefault(sign, sign);
    return apply(sign, left, Argument.of(right, name, env, in), env, place);
  }

  private Operand apply(String sign, Operand left, Argument argument, Env env, Place place) {
    String name = FUNCTIONS.getOrDefault(sign, sign);
    KotlinCalls calls = new KotlinCalls(in, env, place);
    Operand right = argument.value();
    if (right == null || (!ARITHMETIC.containsKey(sign) && !OTHER_ARITHMETIC.contains(sign))) {
      return calls.on(Receiver.written(left), name, List.of(argument));
    }
    JavaType type = left.type();
    boolean builtIn = type.unboxed().holdsConstants() || !KotlinTypes.isTelling(type);
    Operand called =
        builtIn ? null : calls.ifDeclared(Receiver.written(left), name, List.of(argument));
    if (called != null) {
      return called;
    }
    List<Integer> operands = List.of(left.variable(), right.variable());
    if (type.is(JavaType.STRING)) {
      return new Operand(code.combine(Operator.CONCAT, operands, place), type);
    }
    return new Operand(
        code.combine(ARITHMETIC.getOrDefault(sign, Operator.OTHER), operands, place),
        type.promoted(right.type()).orElse(type));
  }

  private Operand assign(KtNode written, String sign, Env env) {
    Place place = env.place(written);
    new Selections(in)
        .withTarget(
            written.part(0),
            env,
            target -> {
              if (sign.isEmpty()) {
                target.write(in.value(written.part(2), env, target.type()), place);
              } else {
                update(target, sign, written.part(2), env, place);
              }
            });
    return Operand.UNIT;
  }

  private void update(Assignable target, String sign, KtNode right, Env env, Place place) {
    Operand old = in.held(target.read());
    Argument argument = Argument.of(right, "", env, in);
    Operand changed =
        target.isMutable()
            ? null
            : new KotlinCalls(in, env, place)
                .ifDeclared(
                    Receiver.written(old), FUNCTIONS.get(sign) + "Assign", List.of(argument));
    if (changed == null) {
      target.write(in.held(apply(sign, old, argument, env, place)), place);
    }
  }

  Operand unary(KtNode written, Env env, JavaType wanted) {
    boolean prefix = written.is(KtKind.PREFIX_EXPRESSION);
    String sign = written.child(KtKind.OPERATION_REFERENCE).text();
    KtNode subject = written.part(prefix ? 1 : 0);
    Place place = env.place(written);
    if (sign.equals("++") || sign.equals("--")) {
      Merge result = new Merge(in, wanted);
      new Selections(in)
          .withTarget(subject, env, target -> step(target, sign, prefix, result, env, place));
      return result.result();
    }
    if (sign.equals("-") && KotlinConstants.literal(subject) instanceof Number number) {
      return in.constant(Objects.requireNonNull(Arithmetic.binary(sign, 0, number)));
    }
    Operand value = in.value(subject, env);
    return switch (sign) {
      case "!" ->
          new Operand(
              code.combine(Operator.NOT, List.of(value.variable()), place), JavaType.BOOLEAN);
      case "-" ->
          new Operand(code.combine(Operator.OTHER, List.of(value.variable()), place), value.type());
      default -> value;
    };
  }

  private void step(
      Assignable target, String sign, boolean prefix, Merge result, Env env, Place place) {
    Operand old = in.held(target.read());
    if (!prefix) {
      result.take(old);
    }
    Operand next = in.held(apply(sign.substring(1), old, Argument.of(in.constant(1)), env, place));
    target.write(next, place);
    if (prefix) {
      result.take(next);
    }
  }
}
