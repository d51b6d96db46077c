package dev.idemlint.scanner.source.lower;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.stmt.ReturnStmt;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses among overloads when only some of the arguments' types are known. */
final class OverloadChoice {
  /**
   * What is known of an argument before the method is chosen.
   *
   * @param function the lambda or method reference, which has no type yet
   */
  record Argument(JavaType type, @Nullable Expression function) {}

  private final Members members;

  OverloadChoice(Members members) {
    this.members = members;
  }

  /** The best of those that take so many arguments; of equals, the first. */
  Members.@Nullable Method choose(List<Members.Method> overloads, List<Argument> arguments) {
    List<Members.Method> possible = new ArrayList<>(overloads.size());
    for (Members.Method overload : overloads) {
      if (overload.signature().accepts(arguments.size())) {
        possible.add(overload);
      }
    }
    if (possible.size() == 1) {
      return possible.get(0);
    }
    Members.Method best = null;
    int bestFit = Integer.MIN_VALUE;
    for (Members.Method overload : possible) {
      int fit = fit(overload.signature(), arguments);
      if (fit > bestFit) {
        best = overload;
        bestFit = fit;
      }
    }
    return best;
  }

  private int fit(Declaration.Signature signature, List<Argument> arguments) {
    int fit = signature.isVarargs() ? -20 : 0;
    for (int i = 0; i < arguments.size(); i++) {
      Argument given = arguments.get(i);
      JavaType wanted = signature.parameter(i, given.type);
      fit += given.function == null ? members.fit(wanted, given.type) : fit(wanted, given.function);
    }
    return fit;
  }

  private int fit(JavaType wanted, Expression function) {
    Members.Descriptor descriptor = members.descriptor(wanted);
    if (descriptor == null) {
      return wanted.isPrimitive() || members.declaration(wanted.name()) != null
          ? Members.MISFIT
          : 2;
    }
    boolean wantsValue = !descriptor.result().is(JavaType.VOID);
    if (!(function instanceof LambdaExpr lambda)) {
      return wantsValue ? 6 : 5;
    } else if (lambda.getParameters().size() != descriptor.parameters().size()) {
      return Members.MISFIT;
    }
    boolean givesValue = lambda.getBody().isExpressionStmt() || returnsValue(lambda.getBody());
    return givesValue == wantsValue ? 6 : 5;
  }

  private static boolean returnsValue(Node statement) {
    if (statement instanceof ReturnStmt exit) {
      return exit.getExpression().isPresent();
    }
    for (Node child : statement.getChildNodes()) {
      boolean sameBody = !(child instanceof Expression) && !(child instanceof BodyDeclaration);
      if (sameBody && returnsValue(child)) {
        return true;
      }
    }
    return false;
  }
}
