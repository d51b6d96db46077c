package dev.idemlint.scanner.source.lower;

import com.github.javaparser.ast.ArrayCreationLevel;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.NullLiteralExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.SuperExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.scanner.source.declare.Constants;
import dev.idemlint.scanner.source.declare.NameScope;
import dev.idemlint.scanner.source.resolve.Arithmetic;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;

/** Lowers expressions: the simple kinds here, and the others by handing them on. */
final class SourceExpressions {
  private final SourceLowering in;
  private final BodyBuilder code;

  SourceExpressions(SourceLowering in) {
    this.in = in;
    this.code = in.code;
  }

  static Expression unwrap(Expression written) {
    Expression inner = written;
    while (inner instanceof EnclosedExpr brackets) {
      inner = brackets.getInner();
    }
    return inner;
  }

  TypedVariable lower(Expression expression, JavaType wanted) {
    Expression written = unwrap(expression);
    if (written instanceof MethodCallExpr call) {
      return new SourceCalls(in).call(call, wanted);
    } else if (written instanceof NameExpr
        || written instanceof FieldAccessExpr
        || written instanceof ArrayAccessExpr) {
      return new SourceNames(in).location(written).read();
    } else if (written instanceof VariableDeclarationExpr declaration) {
      return declare(declaration);
    } else if (written instanceof ObjectCreationExpr creation) {
      return new Creations(in).create(creation, wanted);
    } else if (written instanceof AssignExpr assignment) {
      return new SourceOperators(in).assign(assignment);
    } else if (SourceLambdas.isFunction(written)) {
      return new SourceLambdas(in).lower(written, wanted, new HashMap<>());
    }
    Object constant = Constants.fold(written, in.scope);
    return constant != null ? in.constant(constant) : computed(written, wanted);
  }

  private TypedVariable computed(Expression written, JavaType wanted) {
    if (written instanceof NullLiteralExpr) {
      return new TypedVariable(code.constant(null), JavaType.UNKNOWN);
    } else if (written instanceof BinaryExpr binary) {
      return Tests.isShortCircuit(binary)
          ? truthOf(binary)
          : new SourceOperators(in).binary(binary);
    } else if (written instanceof UnaryExpr unary) {
      return new SourceOperators(in).unary(unary);
    } else if (written instanceof ThisExpr || written instanceof SuperExpr) {
      return new SourceNames(in).instance(written);
    } else if (written instanceof CastExpr cast) {
      JavaType type = in.scope.type(cast.getType());
      return new TypedVariable(code.copy(lower(cast.getExpression(), type).variable()), type);
    } else if (written instanceof ConditionalExpr choice) {
      return choose(choice, wanted);
    } else if (written instanceof InstanceOfExpr test) {
      return test.getPattern().isPresent() ? truthOf(test) : instanceTest(test);
    } else if (written instanceof SwitchExpr choice) {
      return new Tests(in).switchExpression(choice);
    } else if (written instanceof ClassExpr literal) {
      JavaType type = in.scope.type(literal.getType());
      return new TypedVariable(
          code.constant(new ClassLiteral(type.name())),
          JavaType.of("java.lang.Class").with(List.of(type)));
    } else if (written instanceof ArrayCreationExpr creation) {
      return array(creation);
    } else if (written instanceof ArrayInitializerExpr elements) {
      return array(elements, wanted.isArray() ? wanted : JavaType.OBJECT.array());
    }
    return in.unknown(written);
  }

  private TypedVariable truthOf(Expression written) {
    return new TypedVariable(code.conditions().valueOf(in.condition(written)), JavaType.BOOLEAN);
  }

  private TypedVariable instanceTest(InstanceOfExpr test) {
    int value = in.value(test.getExpression()).variable();
    String type = in.scope.type(test.getType()).name();
    return new TypedVariable(code.instanceOf(value, type), JavaType.BOOLEAN);
  }

  private TypedVariable choose(ConditionalExpr written, JavaType wanted) {
    List<JavaType> types = new ArrayList<>(2);
    NameScope outer = in.scope;
    int result =
        code.conditions()
            .choose(
                in.condition(written.getCondition()),
                () -> branch(written.getThenExpr(), wanted, types),
                () -> branch(written.getElseExpr(), wanted, types));
    in.scope = outer;
    JavaType first = types.get(0).orElse(types.get(1));
    boolean agree = first.is(types.get(1).orElse(first));
    return new TypedVariable(result, agree ? first : first.promoted(types.get(1)).orElse(wanted));
  }

  private int branch(Expression written, JavaType wanted, List<JavaType> types) {
    TypedVariable value = lower(written, wanted);
    types.add(value.type());
    return value.variable();
  }

  /** Gives the last variable, which is what {@code try} closes. */
  private TypedVariable declare(VariableDeclarationExpr written) {
    TypedVariable last = null;
    for (VariableDeclarator declared : written.getVariables()) {
      JavaType type = in.scope.type(declared.getType());
      Expression initialiser = declared.getInitializer().orElse(null);
      TypedVariable initial = initialiser == null ? null : lower(initialiser, type);
      type = initial == null ? type : type.orElse(initial.type());
      Object constant =
          initialiser != null && written.isFinal()
              ? Arithmetic.convert(Constants.fold(initialiser, in.scope), type)
              : null;
      int variable = code.declare(declared.getNameAsString(), type.name());
      in.scope =
          in.scope.with(declared.getNameAsString(), new NameScope.Local(variable, type, constant));
      if (initial != null) {
        code.assign(variable, initial.variable());
      }
      last = new TypedVariable(variable, type);
    }
    return Objects.requireNonNull(last);
  }

  private TypedVariable array(ArrayCreationExpr written) {
    JavaType type = in.scope.type(written.getElementType());
    for (ArrayCreationLevel level : written.getLevels()) {
      type = type.array();
      if (level.getDimension().isPresent()) {
        in.value(level.getDimension().get());
      }
    }
    return written.getInitializer().isPresent()
        ? array(written.getInitializer().get(), type)
        : new TypedVariable(code.allocate(type.name(), in.place(written)), type);
  }

  private TypedVariable array(ArrayInitializerExpr written, JavaType type) {
    List<Integer> elements = new ArrayList<>();
    for (Expression element : written.getValues()) {
      elements.add(lower(element, type.element()).variable());
    }
    return new TypedVariable(code.array(type.name(), elements, in.place(written)), type);
  }
}
