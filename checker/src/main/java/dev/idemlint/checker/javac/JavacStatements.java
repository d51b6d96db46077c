package dev.idemlint.checker.javac;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnionTypeTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.build.ControlFlow;
import dev.idemlint.core.build.TryStatements;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** Lowers statements. */
final class JavacStatements {
  private final JavacLowering body;
  private final BodyBuilder code;

  JavacStatements(JavacLowering body) {
    this.body = body;
    this.code = body.code();
  }

  void lower(@Nullable Tree node) {
    if (node == null) {
      return;
    }
    if (node instanceof BlockTree block) {
      block.getStatements().forEach(this::lower);
      return;
    }
    Place place = body.place(node);
    code.at(place);
    ControlFlow flow = code.flow();
    switch (node.getKind()) {
      case EXPRESSION_STATEMENT -> body.effect(((ExpressionStatementTree) node).getExpression());
      case VARIABLE -> body.variables().declare((VariableTree) node);
      case CLASS, INTERFACE, ENUM, RECORD -> body.instances().declare((ClassTree) node);
      case IF -> ifChain((IfTree) node);
      case WHILE_LOOP -> whileLoop((WhileLoopTree) node, place);
      case DO_WHILE_LOOP -> doWhile((DoWhileLoopTree) node, place);
      case FOR_LOOP -> forLoop((ForLoopTree) node, place);
      case ENHANCED_FOR_LOOP -> forEach((EnhancedForLoopTree) node, place);
      case LABELED_STATEMENT -> labelled((LabeledStatementTree) node);
      case SWITCH -> body.matching().switchStatement((SwitchTree) node);
      case TRY -> tryStatement((TryTree) node);
      case SYNCHRONIZED -> synchronised((SynchronizedTree) node);
      case BREAK -> flow.breakOut(label(((BreakTree) node).getLabel()));
      case CONTINUE -> flow.continueLoop(label(((ContinueTree) node).getLabel()));
      case YIELD -> flow.yieldValue(body.value(((YieldTree) node).getValue()));
      case THROW -> flow.throwValue(body.value(((ThrowTree) node).getExpression()));
      case RETURN -> {
        Tree value = ((ReturnTree) node).getExpression();
        flow.returnValue(value == null ? NONE : body.value(value));
      }
      // Assertions are off in production.
      default -> {}
    }
  }

  private void ifChain(IfTree first) {
    List<ControlFlow.Arm> arms = new ArrayList<>();
    Tree rest = first;
    while (rest instanceof IfTree arm) {
      arms.add(
          new ControlFlow.Arm(condition(arm.getCondition()), () -> lower(arm.getThenStatement())));
      rest = arm.getElseStatement();
    }
    Tree otherwise = rest;
    code.flow().ifChain(arms, () -> lower(otherwise));
  }

  private void whileLoop(WhileLoopTree loop, Place place) {
    code.flow()
        .loop(place, condition(loop.getCondition()), () -> lower(loop.getStatement()), () -> {});
  }

  private void doWhile(DoWhileLoopTree loop, Place place) {
    code.flow().doWhile(place, () -> lower(loop.getStatement()), condition(loop.getCondition()));
  }

  private void forLoop(ForLoopTree loop, Place place) {
    loop.getInitializer().forEach(this::lower);
    code.flow()
        .loop(
            place,
            condition(loop.getCondition()),
            () -> lower(loop.getStatement()),
            () -> loop.getUpdate().forEach(this::lower));
  }

  private void forEach(EnhancedForLoopTree loop, Place place) {
    code.flow()
        .forEach(
            place,
            body.value(loop.getExpression()),
            body.place(loop.getExpression()),
            item -> {
              body.variables().declare(loop.getVariable(), item);
              lower(loop.getStatement());
            });
  }

  private void labelled(LabeledStatementTree node) {
    code.flow().labelled(node.getLabel().toString(), () -> lower(node.getStatement()));
  }

  private void synchronised(SynchronizedTree node) {
    body.effect(node.getExpression());
    lower(node.getBlock());
  }

  private void tryStatement(TryTree node) {
    List<Supplier<TryStatements.Resource>> resources = new ArrayList<>();
    for (Tree resource : node.getResources()) {
      resources.add(() -> open(resource));
    }
    List<TryStatements.Catch> catches = node.getCatches().stream().map(this::handler).toList();
    Tree cleanup = node.getFinallyBlock();
    code.tries()
        .statement(
            resources,
            () -> lower(node.getBlock()),
            catches,
            cleanup == null ? null : () -> lower(cleanup));
  }

  private TryStatements.Resource open(Tree resource) {
    int variable =
        resource instanceof VariableTree local
            ? body.variables().declare(local)
            : body.value(resource);
    return new TryStatements.Resource(variable, body.typeOf(resource), body.place(resource));
  }

  private TryStatements.Catch handler(CatchTree clause) {
    Tree caught = clause.getParameter().getType();
    List<? extends Tree> types =
        caught instanceof UnionTypeTree union ? union.getTypeAlternatives() : List.of(caught);
    return new TryStatements.Catch(
        types.stream().map(body::typeOf).toList(),
        body.place(clause),
        exception -> {
          body.variables().declare(clause.getParameter(), exception);
          lower(clause.getBlock());
        });
  }

  private BranchTest condition(@Nullable Tree test) {
    return test == null ? code.conditions().always() : body.matching().condition(test);
  }

  private static @Nullable String label(@Nullable Name name) {
    return name == null ? null : name.toString();
  }
}
