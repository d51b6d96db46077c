package dev.idemlint.checker.javac;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Closures;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Lowers calls, lambdas and method references. */
final class JavacCalls {
  private final JavacLowering body;
  private final BodyBuilder code;
  private final Symbols symbols;

  JavacCalls(JavacLowering body) {
    this.body = body;
    this.code = body.code();
    this.symbols = body.symbols();
  }

  int invoke(MethodInvocationTree call) {
    Tree name = call.getMethodSelect();
    Tree qualifier = name instanceof MemberSelectTree select ? select.getExpression() : null;
    if (!(body.file().element(name) instanceof ExecutableElement method)) {
      // javac has reported why it could not resolve the call.
      return code.unknown(body.place(call));
    }
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      int outer = qualifier == null ? NONE : body.value(qualifier);
      body.instances().delegate(method, outer, body.values(call.getArguments()), body.place(call));
      return NONE;
    }
    int receiver = body.variables().receiver(name, method);
    List<Integer> arguments = body.values(call.getArguments());
    MethodRef target = target(qualifier, method, body.typeOf(call));
    return code.call(
        receiver, target, arguments, isSuper(qualifier), body.file().placeOfCall(call));
  }

  int lambda(LambdaExpressionTree lambda) {
    List<Parameter> parameters = new ArrayList<>();
    for (VariableTree parameter : lambda.getParameters()) {
      parameters.add(
          new Parameter(parameter.getName().toString(), body.typeOf(parameter), List.of()));
    }
    ExecutableType signature = signatureOf(lambda);
    Closures.Shape shape = shape(lambda, parameters, signature);
    return code.closures()
        .lambda(
            shape,
            () -> {
              body.variables().bindParameters(lambda.getParameters());
              if (lambda.getBodyKind() == LambdaExpressionTree.BodyKind.STATEMENT) {
                body.statements().lower(lambda.getBody());
              } else {
                code.at(body.place(lambda.getBody()));
                code.flow().returnValue(resultOf(shape, body.effect(lambda.getBody())));
              }
            });
  }

  int reference(MemberReferenceTree reference) {
    Tree qualifier = reference.getQualifierExpression();
    int bound = body.variables().isType(qualifier) ? NONE : code.copy(body.value(qualifier));
    ExecutableType signature = signatureOf(reference);
    if (signature == null
        || !(body.file().element(reference) instanceof ExecutableElement method)) {
      return code.unknown(body.place(reference));
    }
    List<Parameter> parameters = new ArrayList<>();
    for (TypeMirror type : signature.getParameterTypes()) {
      parameters.add(new Parameter("", symbols.nameOf(type), List.of()));
    }
    Closures.Shape shape = shape(reference, parameters, signature);
    return code.closures()
        .methodReference(
            shape,
            given -> resultOf(shape, forward(qualifier, bound, method, given, shape.place())));
  }

  private int forward(
      Tree qualifier, int bound, ExecutableElement method, List<Integer> given, Place place) {
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      return qualifier instanceof ArrayTypeTree
          ? code.allocate(body.typeOf(qualifier), place)
          : body.instances().create(method, NONE, given, place);
    }
    MethodRef target = target(qualifier, method, symbols.nameOf(method.getReturnType()));
    return bound != NONE || Symbols.isStatic(method) || given.isEmpty()
        ? code.call(bound, target, given, isSuper(qualifier), place)
        : code.call(given.get(0), target, given.subList(1, given.size()), false, place);
  }

  private MethodRef target(@Nullable Tree qualifier, ExecutableElement method, String result) {
    TypeElement owner =
        qualifier == null
            ? body.instances().classWith(method)
            : symbols.receiverClass(body.file().type(qualifier), method);
    return new MethodRef(
        symbols.nameOf(owner),
        method.getSimpleName().toString(),
        symbols.typesOf(method.getParameters()),
        result);
  }

  private @Nullable ExecutableType signatureOf(Tree function) {
    TypeMirror type = body.file().type(function);
    return symbols.function(type).map(method -> symbols.signature(method, type)).orElse(null);
  }

  private Closures.Shape shape(
      Tree function, List<Parameter> parameters, @Nullable ExecutableType signature) {
    String result = symbols.nameOf(signature == null ? null : signature.getReturnType());
    return new Closures.Shape(
        body.owner(), body.typeOf(function), parameters, result, body.place(function));
  }

  private static int resultOf(Closures.Shape shape, int value) {
    return shape.returnType().equals(Types.VOID) ? NONE : value;
  }

  private static boolean isSuper(@Nullable Tree qualifier) {
    return qualifier != null && Variables.nameIn(qualifier).equals("super");
  }
}
