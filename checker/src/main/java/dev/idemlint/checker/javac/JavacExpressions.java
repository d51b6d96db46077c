package dev.idemlint.checker.javac;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Types;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Lowers expressions. */
final class JavacExpressions {
  private final JavacLowering body;
  private final BodyBuilder code;

  JavacExpressions(JavacLowering body) {
    this.body = body;
    this.code = body.code();
  }

  /** The variable that has the value, or {@link Instruction#NONE} after a void call. */
  int lower(Tree node) {
    return switch (node.getKind()) {
      case IDENTIFIER, MEMBER_SELECT, ARRAY_ACCESS -> body.variables().read(node);
      case PARENTHESIZED -> lower(((ParenthesizedTree) node).getExpression());
      case TYPE_CAST -> code.copy(body.value(((TypeCastTree) node).getExpression()));
      case METHOD_INVOCATION -> new JavacCalls(body).invoke((MethodInvocationTree) node);
      case LAMBDA_EXPRESSION -> new JavacCalls(body).lambda((LambdaExpressionTree) node);
      case MEMBER_REFERENCE -> new JavacCalls(body).reference((MemberReferenceTree) node);
      case NEW_CLASS -> body.instances().create((NewClassTree) node);
      case NEW_ARRAY -> array((NewArrayTree) node);
      case ASSIGNMENT -> assign((AssignmentTree) node);
      case CONDITIONAL_EXPRESSION -> choose((ConditionalExpressionTree) node);
      case SWITCH_EXPRESSION -> body.matching().switchExpression((SwitchExpressionTree) node);
      case INSTANCE_OF -> body.matching().instanceOf((InstanceOfTree) node);
      case CONDITIONAL_AND, CONDITIONAL_OR ->
          code.conditions().valueOf(body.matching().condition(node));
      case PREFIX_INCREMENT -> step((UnaryTree) node, Operator.ADD, false);
      case PREFIX_DECREMENT -> step((UnaryTree) node, Operator.SUBTRACT, false);
      case POSTFIX_INCREMENT -> step((UnaryTree) node, Operator.ADD, true);
      case POSTFIX_DECREMENT -> step((UnaryTree) node, Operator.SUBTRACT, true);
      default -> operation(node);
    };
  }

  private int operation(Tree node) {
    if (node instanceof LiteralTree literal) {
      return code.constant(literal.getValue());
    } else if (node instanceof BinaryTree binary) {
      return binary(binary);
    } else if (node instanceof UnaryTree unary) {
      return combine(node, List.of(body.value(unary.getExpression())));
    } else if (node instanceof CompoundAssignmentTree assignment) {
      Variables.Slot slot = body.variables().slot(assignment.getVariable());
      int value =
          combine(node, List.of(slot.read().getAsInt(), body.value(assignment.getExpression())));
      slot.write().accept(value);
      return value;
    }
    return code.unknown(body.place(node));
  }

  private int binary(BinaryTree node) {
    if (operator(node) != Operator.CONCAT) {
      return combine(node, body.values(List.of(node.getLeftOperand(), node.getRightOperand())));
    }
    Deque<Tree> parts = new ArrayDeque<>();
    Tree left = node;
    while (left instanceof BinaryTree link && operator(link) == Operator.CONCAT) {
      parts.push(link.getRightOperand());
      left = link.getLeftOperand();
    }
    parts.push(left);
    return combine(node, body.values(List.copyOf(parts)));
  }

  private int combine(Tree node, List<Integer> operands) {
    return code.combine(operator(node), operands, body.place(node));
  }

  private Operator operator(Tree node) {
    return switch (node.getKind()) {
      case PLUS, PLUS_ASSIGNMENT ->
          body.typeOf(node).equals(Types.STRING) ? Operator.CONCAT : Operator.ADD;
      case MINUS, MINUS_ASSIGNMENT -> Operator.SUBTRACT;
      case MULTIPLY, MULTIPLY_ASSIGNMENT -> Operator.MULTIPLY;
      case DIVIDE, DIVIDE_ASSIGNMENT -> Operator.DIVIDE;
      case AND, AND_ASSIGNMENT -> Operator.AND;
      case LOGICAL_COMPLEMENT -> Operator.NOT;
      case EQUAL_TO -> Operator.EQUAL;
      case NOT_EQUAL_TO -> Operator.NOT_EQUAL;
      case LESS_THAN -> Operator.LESS;
      case LESS_THAN_EQUAL -> Operator.LESS_OR_EQUAL;
      case GREATER_THAN -> Operator.GREATER;
      case GREATER_THAN_EQUAL -> Operator.GREATER_OR_EQUAL;
      default -> Operator.OTHER;
    };
  }

  private int assign(AssignmentTree node) {
    Variables.Slot slot = body.variables().slot(node.getVariable());
    int value = body.value(node.getExpression());
    slot.write().accept(value);
    return value;
  }

  private int step(UnaryTree node, Operator operator, boolean givesOldValue) {
    Variables.Slot slot = body.variables().slot(node.getExpression());
    int current = slot.read().getAsInt();
    int old = givesOldValue ? code.copy(current) : current;
    int next = code.combine(operator, List.of(current, code.constant(1)), body.place(node));
    slot.write().accept(next);
    return givesOldValue ? old : next;
  }

  private int choose(ConditionalExpressionTree node) {
    return code.conditions()
        .choose(
            body.matching().condition(node.getCondition()),
            () -> body.value(node.getTrueExpression()),
            () -> body.value(node.getFalseExpression()));
  }

  private int array(NewArrayTree node) {
    node.getDimensions().forEach(body::effect);
    List<Integer> elements =
        node.getInitializers() == null ? List.of() : body.values(node.getInitializers());
    return code.array(body.typeOf(node), elements, body.place(node));
  }
}
