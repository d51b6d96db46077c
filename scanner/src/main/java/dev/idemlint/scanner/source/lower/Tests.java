package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ComponentPatternExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.RecordPatternExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.build.BranchTests;
import dev.idemlint.core.build.Pattern;
import dev.idemlint.core.build.Switches;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.scanner.source.declare.Constants;
import dev.idemlint.scanner.source.declare.NameScope;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceField;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lowers what branches on a value: conditions, patterns and switches. */
final class Tests {
  private final SourceLowering in;
  private final BodyBuilder code;
  private final BranchTests conditions;

  Tests(SourceLowering in) {
    this.in = in;
    this.code = in.code;
    this.conditions = code.conditions();
  }

  static boolean isShortCircuit(BinaryExpr written) {
    return written.getOperator() == BinaryExpr.Operator.AND
        || written.getOperator() == BinaryExpr.Operator.OR;
  }

  /** Whether a pattern in the condition may declare a variable for where it is false. */
  static boolean bindsWhenFalse(Expression written) {
    Expression test = SourceExpressions.unwrap(written);
    return test.isUnaryExpr()
        || (test instanceof BinaryExpr both && both.getOperator() == BinaryExpr.Operator.OR);
  }

  BranchTest condition(Expression written) {
    Expression test = SourceExpressions.unwrap(written);
    if (test instanceof UnaryExpr unary
        && unary.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
      return conditions.not(condition(unary.getExpression()));
    } else if (test instanceof BinaryExpr last && isShortCircuit(last)) {
      List<BranchTest> operands = new ArrayList<>();
      Expression rest = last;
      while (rest instanceof BinaryExpr link && link.getOperator() == last.getOperator()) {
        operands.add(condition(link.getRight()));
        rest = link.getLeft();
      }
      operands.add(condition(rest));
      Collections.reverse(operands);
      boolean all = last.getOperator() == BinaryExpr.Operator.AND;
      return all ? conditions.all(operands) : conditions.any(operands);
    } else if (test instanceof InstanceOfExpr match && match.getPattern().isPresent()) {
      return conditions.matches(
          () -> in.value(match.getExpression()).variable(),
          pattern(match.getPattern().get(), JavaType.UNKNOWN));
    }
    return conditions.test(() -> in.value(test).variable());
  }

  void switchStatement(SwitchStmt written) {
    TypedVariable selector = in.value(written.getSelector());
    in.scoped(
        () -> code.switches().statement(selector.variable(), cases(written, selector, false)));
  }

  TypedVariable switchExpression(SwitchExpr written) {
    TypedVariable selector = in.value(written.getSelector());
    NameScope outer = in.scope;
    JavaType returned = in.given;
    in.given = JavaType.UNKNOWN;
    int result = code.switches().expression(selector.variable(), cases(written, selector, true));
    TypedVariable value = new TypedVariable(result, in.given);
    in.given = returned;
    in.scope = outer;
    return value;
  }

  private List<Switches.Case> cases(SwitchNode written, TypedVariable selector, boolean hasValue) {
    List<Switches.Case> cases = new ArrayList<>();
    for (SwitchEntry entry : written.getEntries()) {
      List<Pattern> labels = new ArrayList<>();
      for (Expression label : entry.getLabels()) {
        labels.add(
            label instanceof ComponentPatternExpr
                ? pattern(label, selector.type())
                : conditions.equalTo(() -> label(label, selector.type()), in.place(label)));
      }
      Expression guard = entry.getGuard().orElse(null);
      Runnable body =
          hasValue && entry.getType() == SwitchEntry.Type.EXPRESSION
              ? () -> new SourceStatements(in).giveToSwitch(valueOf(entry))
              : () -> new SourceStatements(in).lowerAll(entry.getStatements());
      cases.add(
          new Switches.Case(
              labels,
              guard == null ? null : condition(guard),
              entry.isDefault() || labels.isEmpty(),
              entry.getType() == SwitchEntry.Type.STATEMENT_GROUP,
              body));
    }
    return cases;
  }

  private static Expression valueOf(SwitchEntry entry) {
    return entry.getStatement(0).asExpressionStmt().getExpression();
  }

  /** An enum constant is named without its type. */
  private int label(Expression written, JavaType selector) {
    if (written instanceof NameExpr name && Constants.fold(written, in.scope) == null) {
      FieldRef constant = new FieldRef(selector.name(), name.getNameAsString(), selector.name());
      return code.readField(NONE, constant, in.place(written));
    }
    return in.value(written).variable();
  }

  private Pattern pattern(Expression written, JavaType matched) {
    if (written instanceof TypePatternExpr variable) {
      JavaType declared = in.scope.type(variable.getType());
      JavaType type = declared.orElse(matched);
      return conditions.typePattern(
          declared.isKnown() && !declared.is(matched) ? declared.name() : null,
          value -> code.assign(in.declare(variable.getNameAsString(), type), value));
    } else if (written instanceof RecordPatternExpr parts) {
      return recordPattern(parts);
    }
    return conditions.typePattern(null, value -> {});
  }

  private Pattern recordPattern(RecordPatternExpr written) {
    JavaType type = in.scope.type(written.getType());
    List<SourceField> fields = new ArrayList<>();
    if (in.members.declaration(type.name()) instanceof SourceClass declared) {
      fields.addAll(declared.body().fields());
      fields.removeIf(SourceField::isStatic);
    }
    List<MethodRef> accessors = new ArrayList<>();
    List<Pattern> components = new ArrayList<>();
    for (Expression component : written.getPatternList()) {
      int position = components.size();
      boolean seen = position < fields.size();
      String name = seen ? fields.get(position).name() : "component" + (position + 1);
      JavaType given = seen ? fields.get(position).type() : JavaType.UNKNOWN;
      accessors.add(new MethodRef(type.name(), name, List.of(), given.name()));
      components.add(pattern(component, given));
    }
    return conditions.recordPattern(type.name(), accessors, components, in.place(written));
  }
}
