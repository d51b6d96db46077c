package dev.idemlint.checker.javac;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import javax.lang.model.element.VariableElement;

/** Writes constructors and static initialisers, with the code that javac moves into them. */
final class Initialisation {
  private final JavacLowering body;
  private final JavacClass source;

  Initialisation(JavacLowering body, JavacClass source) {
    this.body = body;
    this.source = source;
  }

  void ofClass() {
    runInitialisers(true);
  }

  void ofObject(MethodTree constructor) {
    boolean delegates = false;
    for (StatementTree statement : constructor.getBody().getStatements()) {
      body.statements().lower(statement);
      String called = calledBy(statement);
      delegates |= called.equals("this");
      if (called.equals("super")) {
        runInitialisers(false);
      }
    }
    // A canonical constructor that is written out in full has to assign every field itself.
    List<VariableElement> fields = source.componentFields();
    if (!delegates && !fields.isEmpty() && !assigns(constructor, fields.get(0))) {
      List<Integer> values = body.code().parameters();
      for (int i = 0; i < Math.min(fields.size(), values.size()); i++) {
        write(fields.get(i), values.get(i), constructor);
      }
    }
  }

  private void runInitialisers(boolean isStatic) {
    for (Tree member : source.initialisers(isStatic)) {
      if (!(member instanceof VariableTree field)) {
        body.statements().lower(member);
      } else if (body.file().element(field) instanceof VariableElement element) {
        body.code().at(body.place(field));
        write(element, body.value(field.getInitializer()), field);
      }
    }
  }

  private void write(VariableElement field, int value, Tree where) {
    int object = Symbols.isStatic(field) ? NONE : body.code().self();
    body.code().writeField(object, body.symbols().field(field), value, body.place(where));
  }

  private boolean assigns(Tree node, VariableElement field) {
    return (node instanceof AssignmentTree assignment
            && field.equals(body.file().element(assignment.getVariable())))
        || Children.of(node).stream().anyMatch(child -> assigns(child, field));
  }

  private static String calledBy(StatementTree statement) {
    return statement instanceof ExpressionStatementTree expression
            && expression.getExpression() instanceof MethodInvocationTree call
        ? Variables.nameIn(call.getMethodSelect())
        : "";
  }
}
