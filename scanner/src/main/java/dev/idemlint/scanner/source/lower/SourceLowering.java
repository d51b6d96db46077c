package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.stmt.Statement;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.declare.NameScope;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import dev.idemlint.scanner.source.text.Snippet;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the lowering of one parsed member stands. The classes for each kind of syntax share it. */
final class SourceLowering {
  final BodyBuilder code;
  final SourceClass owner;
  final Snippet snippet;
  final Members members;

  /** {@code this}, or none in a static context. */
  final int self;

  /** The classes that have been declared so far in the outermost body. */
  final Map<String, SourceClass> localClasses;

  NameScope scope;

  /** What the innermost method or lambda is declared to return. */
  JavaType result = JavaType.UNKNOWN;

  /** The first known type that the innermost lambda returned, or switch expression yielded. */
  JavaType given = JavaType.UNKNOWN;

  /** Runs after {@code super(...)}. */
  @Nullable Runnable fieldInitialisers;

  SourceLowering(
      BodyBuilder code,
      int self,
      Snippet snippet,
      NameScope scope,
      Map<String, SourceClass> localClasses) {
    this.code = code;
    this.owner = Objects.requireNonNull(scope.owner());
    this.self = self;
    this.snippet = snippet;
    this.scope = scope;
    this.members = scope.file().members();
    this.localClasses = localClasses;
  }

  Place place(Node node) {
    return snippet.place(node);
  }

  TypedVariable value(Expression written) {
    return value(written, JavaType.UNKNOWN);
  }

  /** The wanted type gives lambdas, array initialisers and diamonds their own. */
  TypedVariable value(Expression written, JavaType wanted) {
    return new SourceExpressions(this).lower(written, wanted);
  }

  void statement(Statement written) {
    new SourceStatements(this).lower(written);
  }

  BranchTest condition(Expression written) {
    return new Tests(this).condition(written);
  }

  TypedVariable constant(Object constant) {
    return new TypedVariable(code.constant(constant), JavaType.ofConstant(constant));
  }

  TypedVariable unknown(Node node) {
    return new TypedVariable(code.unknown(place(node)), JavaType.UNKNOWN);
  }

  /** Brings a new local variable into scope. */
  int declare(String name, JavaType type) {
    int variable = code.declare(name, type.name());
    scope = scope.with(name, new NameScope.Local(variable, type, null));
    return variable;
  }

  /** Runs some lowering whose declarations end with it. */
  void scoped(Runnable inside) {
    NameScope outer = scope;
    inside.run();
    scope = outer;
  }

  /** The instance of an enclosing class, or none where it cannot be reached. */
  int instanceOf(SourceClass target, Place place) {
    int variable = self;
    for (SourceClass type = owner; type != null && !type.equals(target); type = type.outer()) {
      FieldRef field = type.outerInstance();
      SourceClass.Closure closure = type.closure();
      if (field != null && variable != NONE) {
        variable = code.readField(variable, field, place);
      } else {
        variable = closure == null ? NONE : closure.enclosingSelf();
      }
    }
    return variable;
  }
}
