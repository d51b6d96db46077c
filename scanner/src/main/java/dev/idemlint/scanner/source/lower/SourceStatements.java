package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.CatchClause;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.stmt.LocalRecordDeclarationStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import com.github.javaparser.ast.type.UnionType;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.build.ControlFlow;
import dev.idemlint.core.build.TryStatements;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.declare.NameScope;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers statements. */
final class SourceStatements {
  private final SourceLowering in;
  private final BodyBuilder code;

  SourceStatements(SourceLowering in) {
    this.in = in;
    this.code = in.code;
  }

  void lower(Statement written) {
    if (written instanceof BlockStmt block) {
      in.scoped(() -> lowerAll(block.getStatements()));
      return;
    }
    code.at(in.place(written));
    if (written instanceof ExpressionStmt statement) {
      in.value(statement.getExpression());
    } else if (written instanceof ReturnStmt exit) {
      giveResult(exit.getExpression().orElse(null));
    } else if (written instanceof IfStmt choice) {
      ifChain(choice);
    } else if (written instanceof ThrowStmt exit) {
      int exception = in.value(exit.getExpression()).variable();
      code.flow().throwValue(exception);
    } else if (written instanceof TryStmt attempt) {
      attempt(attempt);
    } else if (written instanceof SwitchStmt choice) {
      new Tests(in).switchStatement(choice);
    } else if (written instanceof NodeWithBody<?>) {
      in.scoped(() -> loop(written));
    } else if (written instanceof SynchronizedStmt guarded) {
      in.value(guarded.getExpression());
      lower(guarded.getBody());
    } else if (written instanceof ExplicitConstructorInvocationStmt call) {
      new Creations(in).callConstructor(call);
    } else if (written instanceof LocalClassDeclarationStmt
        || written instanceof LocalRecordDeclarationStmt) {
      new Creations(in).declareLocalClass(written);
    } else {
      jump(written);
    }
  }

  void lowerAll(List<Statement> statements) {
    for (Statement statement : statements) {
      lower(statement);
    }
  }

  /** Returns from the innermost method or lambda. */
  void giveResult(@Nullable Expression written) {
    int variable = NONE;
    if (written != null) {
      TypedVariable value = in.value(written, in.result);
      in.given = in.given.orElse(value.type());
      boolean nothing = in.result.is(JavaType.VOID) || value.type().is(JavaType.VOID);
      variable = nothing ? NONE : value.variable();
    }
    code.flow().returnValue(variable);
  }

  void giveToSwitch(Expression written) {
    TypedVariable value = in.value(written);
    in.given = in.given.orElse(value.type());
    code.flow().yieldValue(value.variable());
  }

  private void jump(Statement written) {
    if (written instanceof BreakStmt exit) {
      code.flow().breakOut(exit.getLabel().map(SimpleName::getIdentifier).orElse(null));
    } else if (written instanceof ContinueStmt next) {
      code.flow().continueLoop(next.getLabel().map(SimpleName::getIdentifier).orElse(null));
    } else if (written instanceof YieldStmt exit) {
      giveToSwitch(exit.getExpression());
    } else if (written instanceof LabeledStmt labelled) {
      code.flow().labelled(labelled.getLabel().asString(), () -> lower(labelled.getStatement()));
    }
  }

  private void ifChain(IfStmt first) {
    List<ControlFlow.Arm> arms = new ArrayList<>();
    Statement rest = first;
    while (rest instanceof IfStmt arm) {
      BranchTest test = in.condition(arm.getCondition());
      BranchTest placed =
          (whenTrue, whenFalse) -> {
            code.at(in.place(arm));
            test.branch(whenTrue, whenFalse);
          };
      arms.add(new ControlFlow.Arm(placed, () -> lower(arm.getThenStmt())));
      rest = arm.getElseStmt().orElse(null);
    }
    NameScope before = in.scope;
    List<Statement> otherwise = rest == null ? List.of() : List.of(rest);
    code.flow().ifChain(arms, () -> lowerAll(otherwise));
    // A pattern's variable outlives the statement only if a mismatch can leave it early.
    if (first.getElseStmt().isEmpty() && !Tests.bindsWhenFalse(first.getCondition())) {
      in.scope = before;
    }
  }

  private void loop(Statement written) {
    Place place = in.place(written);
    Runnable body = () -> lower(((NodeWithBody<?>) written).getBody());
    if (written instanceof WhileStmt loop) {
      code.flow().loop(place, in.condition(loop.getCondition()), body, () -> {});
    } else if (written instanceof DoStmt loop) {
      code.flow().doWhile(place, body, in.condition(loop.getCondition()));
    } else if (written instanceof ForStmt loop) {
      evaluate(loop.getInitialization());
      Expression test = loop.getCompare().orElse(null);
      BranchTest condition = test == null ? code.conditions().always() : in.condition(test);
      code.flow().loop(place, condition, body, () -> evaluate(loop.getUpdate()));
    } else if (written instanceof ForEachStmt loop) {
      TypedVariable items = in.value(loop.getIterable());
      VariableDeclarator item = loop.getVariable().getVariable(0);
      JavaType declared = in.scope.type(item.getType());
      JavaType type = declared.isKnown() ? declared : in.members.element(items.type());
      IntConsumer each =
          element -> {
            code.assign(in.declare(item.getNameAsString(), type), element);
            body.run();
          };
      code.flow().forEach(place, items.variable(), in.place(loop.getIterable()), each);
    }
  }

  private void evaluate(List<Expression> expressions) {
    for (Expression expression : expressions) {
      in.value(expression);
    }
  }

  private void attempt(TryStmt written) {
    NameScope outer = in.scope;
    List<Supplier<TryStatements.Resource>> resources = new ArrayList<>();
    for (Expression resource : written.getResources()) {
      resources.add(
          () -> {
            TypedVariable value = in.value(resource);
            return new TryStatements.Resource(
                value.variable(), value.type().name(), in.place(resource));
          });
    }
    List<TryStatements.Catch> catches = new ArrayList<>();
    for (CatchClause clause : written.getCatchClauses()) {
      catches.add(handler(clause, outer));
    }
    BlockStmt last = written.getFinallyBlock().orElse(null);
    Runnable cleanup =
        last == null
            ? null
            : () -> {
              in.scope = outer;
              lower(last);
            };
    code.tries().statement(resources, () -> lower(written.getTryBlock()), catches, cleanup);
    in.scope = outer;
  }

  private TryStatements.Catch handler(CatchClause clause, NameScope outer) {
    Parameter parameter = clause.getParameter();
    List<JavaType> types =
        parameter.getType() instanceof UnionType union
            ? outer.types(union.getElements())
            : List.of(outer.type(parameter));
    JavaType type = types.size() == 1 ? types.get(0) : JavaType.of("java.lang.Exception");
    return new TryStatements.Catch(
        JavaType.names(types),
        in.place(clause),
        exception -> {
          in.scope = outer;
          code.assign(in.declare(parameter.getNameAsString(), type), exception);
          lower(clause.getBody());
        });
  }
}
