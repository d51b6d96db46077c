package dev.idemlint.scanner.fix;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.Statement;
import dev.idemlint.core.fix.SyntaxNode.Kind;

/** What JavaParser's statements and expressions are to a fix. */
final class NodeKinds {
  private NodeKinds() {}

  static Kind of(Statement statement) {
    if (statement.isBlockStmt()) {
      return Kind.BLOCK;
    }
    if (statement instanceof NodeWithBody) {
      return Kind.LOOP;
    }
    if (statement.isIfStmt()) {
      return Kind.IF;
    }
    return statement.isLabeledStmt() ? Kind.LABELED : Kind.STATEMENT;
  }

  static Kind of(Expression expression) {
    if (expression.isMethodCallExpr()) {
      return Kind.CALL;
    }
    if (expression.isNameExpr() || expression.isThisExpr() || expression.isSuperExpr()) {
      return Kind.NAME;
    }
    if (expression.isFieldAccessExpr()) {
      return Kind.FIELD_ACCESS;
    }
    if (expression.isLiteralExpr()) {
      return Kind.LITERAL;
    }
    if (expression.isLambdaExpr()) {
      return Kind.LAMBDA;
    }
    if (expression.isAssignExpr() || (expression instanceof UnaryExpr unary && counts(unary))) {
      return Kind.ASSIGNMENT;
    }
    if (expression instanceof BinaryExpr sum && sum.getOperator() == BinaryExpr.Operator.PLUS) {
      return Kind.PLUS;
    }
    if (expression.isEnclosedExpr()) {
      return Kind.PARENTHESES;
    }
    return expression.isConditionalExpr() ? Kind.CONDITIONAL : Kind.OTHER;
  }

  private static boolean counts(UnaryExpr unary) {
    return switch (unary.getOperator()) {
      case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT -> true;
      default -> false;
    };
  }
}
