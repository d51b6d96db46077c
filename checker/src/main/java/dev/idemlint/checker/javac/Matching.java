package dev.idemlint.checker.javac;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.build.BranchTests;
import dev.idemlint.core.build.Pattern;
import dev.idemlint.core.build.Switches;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;

/**
 * Lowers conditions, patterns and switches. The nodes of Java 21 are known by their kind's name.
 */
final class Matching {
  private final JavacLowering body;
  private final BodyBuilder code;
  private final BranchTests conditions;

  Matching(JavacLowering body) {
    this.body = body;
    this.code = body.code();
    this.conditions = code.conditions();
  }

  BranchTest condition(Tree node) {
    return switch (node.getKind()) {
      case PARENTHESIZED -> condition(((ParenthesizedTree) node).getExpression());
      case LOGICAL_COMPLEMENT -> conditions.not(condition(((UnaryTree) node).getExpression()));
      case CONDITIONAL_AND -> conditions.all(operands((BinaryTree) node));
      case CONDITIONAL_OR -> conditions.any(operands((BinaryTree) node));
      default ->
          node instanceof InstanceOfTree test && test.getPattern() != null
              ? conditions.matches(
                  () -> body.value(test.getExpression()), pattern(test.getPattern()))
              : conditions.test(() -> body.value(node));
    };
  }

  int instanceOf(InstanceOfTree test) {
    return test.getPattern() != null
        ? conditions.valueOf(condition(test))
        : code.instanceOf(body.value(test.getExpression()), body.typeOf(test.getType()));
  }

  void switchStatement(SwitchTree node) {
    code.switches().statement(body.value(node.getExpression()), cases(node.getCases(), false));
  }

  int switchExpression(SwitchExpressionTree node) {
    return code.switches()
        .expression(body.value(node.getExpression()), cases(node.getCases(), true));
  }

  private List<BranchTest> operands(BinaryTree chain) {
    Deque<BranchTest> operands = new ArrayDeque<>();
    Tree left = chain;
    while (left instanceof BinaryTree link && link.getKind() == chain.getKind()) {
      operands.push(condition(link.getRightOperand()));
      left = link.getLeftOperand();
    }
    operands.push(condition(left));
    return List.copyOf(operands);
  }

  private List<Switches.Case> cases(List<? extends CaseTree> written, boolean yields) {
    List<Switches.Case> cases = new ArrayList<>();
    for (CaseTree option : written) {
      cases.add(option(option, yields));
    }
    return cases;
  }

  private Switches.Case option(CaseTree option, boolean yields) {
    boolean fallsThrough = option.getCaseKind() == CaseTree.CaseKind.STATEMENT;
    List<Tree> written = labelsOf(option);
    List<Pattern> labels = new ArrayList<>();
    for (Tree label : written) {
      if (!label.getKind().name().equals("DEFAULT_CASE_LABEL")) {
        labels.add(pattern(label));
      }
    }
    BranchTest guard = null;
    for (Tree part : Children.of(option)) {
      if (part instanceof ExpressionTree
          && !part.equals(option.getBody())
          && !written.contains(part)) {
        guard = condition(part);
      }
    }
    Runnable action =
        () -> {
          if (fallsThrough) {
            option.getStatements().forEach(body.statements()::lower);
          } else if (yields && option.getBody() instanceof ExpressionTree value) {
            code.at(body.place(value));
            code.flow().yieldValue(body.value(value));
          } else {
            body.statements().lower(option.getBody());
          }
        };
    return new Switches.Case(labels, guard, labels.size() < written.size(), fallsThrough, action);
  }

  /** By reflection, since the method is a preview in Java 17. */
  private static List<Tree> labelsOf(CaseTree option) {
    try {
      List<?> labels = (List<?>) CaseTree.class.getMethod("getLabels").invoke(option);
      return labels.stream().map(Tree.class::cast).toList();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("CaseTree.getLabels", e);
    }
  }

  private Pattern pattern(Tree node) {
    if (node instanceof BindingPatternTree binding) {
      VariableTree variable = binding.getVariable();
      boolean typed = variable.getType() != null && body.file().end(variable.getType()) >= 0;
      return conditions.typePattern(
          typed ? body.typeOf(variable) : null, value -> body.variables().declare(variable, value));
    }
    List<Tree> parts = Children.of(node);
    return switch (node.getKind().name()) {
      case "CONSTANT_CASE_LABEL", "PATTERN_CASE_LABEL", "PARENTHESIZED_PATTERN" ->
          pattern(parts.get(0));
      case "GUARDED_PATTERN" ->
          value ->
              conditions.all(
                  List.of(pattern(parts.get(0)).matches(value), condition(parts.get(1))));
      case "DECONSTRUCTION_PATTERN" -> recordPattern(node, parts.subList(1, parts.size()));
      case "ANY_PATTERN" -> conditions.typePattern(null, value -> {});
      default -> conditions.equalTo(() -> body.value(node), body.place(node));
    };
  }

  private Pattern recordPattern(Tree node, List<Tree> nested) {
    TypeElement type = body.symbols().classOf(body.file().type(node));
    List<? extends RecordComponentElement> components =
        type == null ? List.of() : type.getRecordComponents();
    List<MethodRef> accessors = new ArrayList<>();
    List<Pattern> patterns = new ArrayList<>();
    for (int i = 0; i < Math.min(components.size(), nested.size()); i++) {
      FieldRef field = body.symbols().field(components.get(i));
      accessors.add(new MethodRef(field.owner(), field.name(), List.of(), field.type()));
      patterns.add(pattern(nested.get(i)));
    }
    return conditions.recordPattern(body.typeOf(node), accessors, patterns, body.place(node));
  }
}
