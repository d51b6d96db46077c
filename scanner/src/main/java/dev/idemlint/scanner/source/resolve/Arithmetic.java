package dev.idemlint.scanner.source.resolve;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import org.jspecify.annotations.Nullable;

/** Java's operators and conversions, applied to constants. Null stands for no constant. */
public final class Arithmetic {
  private Arithmetic() {}

  /** The constant as a cast or an assignment to the type leaves it. */
  public static @Nullable Object convert(@Nullable Object constant, JavaType type) {
    Number number = number(constant);
    if (number == null) {
      return constant != null && JavaType.ofConstant(constant).is(type) ? constant : null;
    }
    return switch (type.name()) {
      case "byte" -> (Object) number.byteValue();
      case "short" -> (Object) number.shortValue();
      case "char" -> (Object) (char) number.intValue();
      case "int" -> (Object) number.intValue();
      case "long" -> (Object) number.longValue();
      case "float" -> (Object) number.floatValue();
      case "double" -> (Object) number.doubleValue();
      default -> null;
    };
  }

  public static @Nullable Object unary(UnaryExpr.Operator operator, @Nullable Object operand) {
    if (operand == null) {
      return null;
    }
    return switch (operator) {
      case LOGICAL_COMPLEMENT -> operand instanceof Boolean truth ? (Object) !truth : null;
      case PLUS -> binary(BinaryExpr.Operator.MULTIPLY, operand, 1);
      case MINUS -> binary(BinaryExpr.Operator.MULTIPLY, operand, -1);
      case BITWISE_COMPLEMENT -> binary(BinaryExpr.Operator.XOR, operand, -1);
      default -> null;
    };
  }

  public static @Nullable Object binary(BinaryExpr.Operator operator, Object left, Object right) {
    if (left instanceof String || right instanceof String) {
      return operator == BinaryExpr.Operator.PLUS ? left.toString() + right : null;
    } else if (left instanceof Boolean a && right instanceof Boolean b) {
      return logical(operator, a, b);
    }
    Number a = number(left);
    Number b = number(right);
    if (a == null || b == null) {
      return null;
    }
    JavaType type =
        JavaType.ofConstant(left)
            .promoted(isShift(operator) ? JavaType.INT : JavaType.ofConstant(right));
    boolean real = type.name().equals("float") || type.name().equals("double");
    if (isComparison(operator)) {
      return compare(
          operator,
          real
              ? Double.compare(a.doubleValue(), b.doubleValue())
              : Long.compare(a.longValue(), b.longValue()));
    }
    return convert(
        real
            ? real(operator, a.doubleValue(), b.doubleValue())
            : integral(operator, a.longValue(), b.longValue(), type.is(JavaType.INT)),
        type);
  }

  private static @Nullable Number number(@Nullable Object constant) {
    if (constant instanceof Character character) {
      return (int) character;
    }
    return constant instanceof Number number ? number : null;
  }

  private static @Nullable Object logical(BinaryExpr.Operator operator, boolean a, boolean b) {
    return switch (operator) {
      case AND, BINARY_AND -> (Object) (a && b);
      case OR, BINARY_OR -> (Object) (a || b);
      case XOR, NOT_EQUALS -> (Object) (a != b);
      case EQUALS -> (Object) (a == b);
      default -> null;
    };
  }

  private static boolean compare(BinaryExpr.Operator operator, int order) {
    return switch (operator) {
      case LESS -> order < 0;
      case LESS_EQUALS -> order <= 0;
      case GREATER -> order > 0;
      case GREATER_EQUALS -> order >= 0;
      case EQUALS -> order == 0;
      default -> order != 0;
    };
  }

  private static @Nullable Object real(BinaryExpr.Operator operator, double a, double b) {
    return switch (operator) {
      case PLUS -> (Object) (a + b);
      case MINUS -> (Object) (a - b);
      case MULTIPLY -> (Object) (a * b);
      case DIVIDE -> (Object) (a / b);
      default -> null;
    };
  }

  private static @Nullable Object integral(
      BinaryExpr.Operator operator, long a, long b, boolean narrow) {
    int distance = (int) b & (narrow ? Integer.SIZE - 1 : Long.SIZE - 1);
    return switch (operator) {
      case PLUS -> (Object) (a + b);
      case MINUS -> (Object) (a - b);
      case MULTIPLY -> (Object) (a * b);
      case DIVIDE -> b == 0 ? null : (Object) (a / b);
      case REMAINDER -> b == 0 ? null : (Object) (a % b);
      case BINARY_AND -> (Object) (a & b);
      case BINARY_OR -> (Object) (a | b);
      case XOR -> (Object) (a ^ b);
      case LEFT_SHIFT -> (Object) (a << distance);
      case SIGNED_RIGHT_SHIFT -> (Object) (a >> distance);
      case UNSIGNED_RIGHT_SHIFT ->
          (Object) ((narrow ? Integer.toUnsignedLong((int) a) : a) >>> distance);
      default -> null;
    };
  }

  public static boolean isComparison(BinaryExpr.Operator operator) {
    return switch (operator) {
      case EQUALS, NOT_EQUALS, LESS, LESS_EQUALS, GREATER, GREATER_EQUALS -> true;
      default -> false;
    };
  }

  public static boolean isShift(BinaryExpr.Operator operator) {
    return switch (operator) {
      case LEFT_SHIFT, SIGNED_RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> true;
      default -> false;
    };
  }

  /** For the signs that Java and Kotlin share, such as {@code +}. */
  public static @Nullable Object binary(
      String sign, @Nullable Object left, @Nullable Object right) {
    for (BinaryExpr.Operator operator : BinaryExpr.Operator.values()) {
      if (left != null && right != null && operator.asString().equals(sign)) {
        return binary(operator, left, right);
      }
    }
    return null;
  }
}
