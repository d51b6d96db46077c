package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ForStmt;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.resolve.Arithmetic;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lowers operators and assignments. */
public final class SourceOperators {
  private final SourceLowering in;
  private final BodyBuilder code;

  SourceOperators(SourceLowering in) {
    this.in = in;
    this.code = in.code;
  }

  /** The operators of {@code a + b - c}, first to last, so that their number costs no stack. */
  public static List<BinaryExpr> leftSpine(BinaryExpr last) {
    List<BinaryExpr> spine = new ArrayList<>();
    for (Expression rest = last; rest instanceof BinaryExpr link; rest = link.getLeft()) {
      spine.add(link);
    }
    Collections.reverse(spine);
    return spine;
  }

  public TypedVariable binary(BinaryExpr last) {
    List<BinaryExpr> spine = leftSpine(last);
    TypedVariable left = in.value(spine.get(0).getLeft());
    for (int i = 0; i < spine.size(); i++) {
      BinaryExpr link = spine.get(i);
      TypedVariable right = in.value(link.getRight());
      if (!isConcatenation(link.getOperator(), left, right)) {
        left = apply(link.getOperator(), left, right, in.place(link));
        continue;
      }
      List<Integer> parts = new ArrayList<>(List.of(left.variable(), right.variable()));
      while (i + 1 < spine.size() && spine.get(i + 1).getOperator() == link.getOperator()) {
        parts.add(in.value(spine.get(++i).getRight()).variable());
      }
      int text = code.combine(Operator.CONCAT, parts, in.place(spine.get(i)));
      left = new TypedVariable(text, JavaType.STRING);
    }
    return left;
  }

  public TypedVariable unary(UnaryExpr written) {
    Place place = in.place(written);
    BinaryExpr.Operator step =
        switch (written.getOperator()) {
          case PREFIX_INCREMENT, POSTFIX_INCREMENT -> BinaryExpr.Operator.PLUS;
          case PREFIX_DECREMENT, POSTFIX_DECREMENT -> BinaryExpr.Operator.MINUS;
          default -> null;
        };
    if (step == null) {
      TypedVariable operand = in.value(written.getExpression());
      boolean not = written.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT;
      return new TypedVariable(
          code.combine(not ? Operator.NOT : Operator.OTHER, List.of(operand.variable()), place),
          not ? JavaType.BOOLEAN : operand.type());
    }
    Location target = new SourceNames(in).location(written.getExpression());
    TypedVariable old = target.read();
    boolean unused = written.getParentNode().orElse(null) instanceof ForStmt;
    int before = written.isPostfix() && !unused ? code.copy(old.variable()) : NONE;
    int after = apply(step, old, in.constant(1), place).variable();
    target.write(after, place);
    return new TypedVariable(before == NONE ? after : before, old.type());
  }

  TypedVariable assign(AssignExpr written) {
    Place place = in.place(written);
    Location target = new SourceNames(in).location(written.getTarget());
    BinaryExpr.Operator operator = written.getOperator().toBinaryOperator().orElse(null);
    TypedVariable value =
        operator == null
            ? in.value(written.getValue(), target.type())
            : apply(operator, target.read(), in.value(written.getValue()), place);
    target.write(value.variable(), place);
    return new TypedVariable(value.variable(), target.type().orElse(value.type()));
  }

  private static boolean isConcatenation(
      BinaryExpr.Operator operator, TypedVariable left, TypedVariable right) {
    return operator == BinaryExpr.Operator.PLUS
        && (left.type().is(JavaType.STRING) || right.type().is(JavaType.STRING));
  }

  private TypedVariable apply(
      BinaryExpr.Operator operator, TypedVariable left, TypedVariable right, Place place) {
    List<Integer> operands = List.of(left.variable(), right.variable());
    if (isConcatenation(operator, left, right)) {
      return new TypedVariable(code.combine(Operator.CONCAT, operands, place), JavaType.STRING);
    }
    boolean truth = Arithmetic.isComparison(operator) || left.type().is(JavaType.BOOLEAN);
    return new TypedVariable(
        code.combine(translate(operator), operands, place),
        truth
            ? JavaType.BOOLEAN
            : left.type().promoted(Arithmetic.isShift(operator) ? JavaType.INT : right.type()));
  }

  private static Operator translate(BinaryExpr.Operator operator) {
    return switch (operator) {
      case PLUS -> Operator.ADD;
      case MINUS -> Operator.SUBTRACT;
      case MULTIPLY -> Operator.MULTIPLY;
      case DIVIDE -> Operator.DIVIDE;
      case BINARY_AND -> Operator.AND;
      case EQUALS -> Operator.EQUAL;
      case NOT_EQUALS -> Operator.NOT_EQUAL;
      case LESS -> Operator.LESS;
      case LESS_EQUALS -> Operator.LESS_OR_EQUAL;
      case GREATER -> Operator.GREATER;
      case GREATER_EQUALS -> Operator.GREATER_OR_EQUAL;
      default -> Operator.OTHER;
    };
  }
}
