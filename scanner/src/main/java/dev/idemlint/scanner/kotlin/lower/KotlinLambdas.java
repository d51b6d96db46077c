package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Closures;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.FunctionType;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lowers functions that are values: as lambdas of the IR, or in place for an inline function. */
final class KotlinLambdas {
  private static final String COLLECTOR = "kotlinx.coroutines.flow.FlowCollector";

  private final KotlinLowering in;
  private final BodyBuilder code;

  KotlinLambdas(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
  }

  /** The wanted type may hold type variables. What the function returns is added to them. */
  Operand make(FunctionValue function, JavaType wanted, Map<String, JavaType> bindings) {
    Members members = function.env().members();
    FunctionType formal = FunctionType.of(wanted, members);
    FunctionType own = FunctionType.of(function.type(), members);
    FunctionType expected = formal != null ? formal : own;
    FunctionType shape = expected != null ? expected.substitute(bindings) : likelyShape(function);
    List<JavaType> inputs = shape.inputs();
    List<Parameter> parameters = new ArrayList<>();
    inputs.forEach(type -> parameters.add(new Parameter("", KotlinTypes.erasure(type), List.of())));
    boolean isInterface =
        KotlinTypes.isTelling(wanted) && wanted.variable().isEmpty() && !wanted.is(JavaType.VOID);
    String type = isInterface ? wanted.name() : Types.UNKNOWN;
    boolean emits = shape.receiver() != null && shape.receiver().name().equals(COLLECTOR);
    String result = emits ? Types.OBJECT : KotlinTypes.resultErasure(shape.result());
    Closures.Shape outline =
        new Closures.Shape(
            in.owner, type, parameters, result, function.env().place(function.node()));
    List<JavaType> given = new ArrayList<>(1);
    boolean hasReceiver = (own != null ? own : shape).receiver() != null;
    Runnable body =
        () -> in.inNewFrame(() -> given.add(write(function, shape, hasReceiver, emits)));
    int variable =
        function.isReference()
            ? code.closures().methodReference(outline, unused -> ran(body))
            : code.closures().lambda(outline, body);
    if (expected != null && !given.get(0).is(KotlinTypes.NOTHING)) {
      JavaType learnt =
          emits && expected.receiver() != null
              ? expected.receiver().argument(0)
              : expected.result();
      members.infer(learnt, given.get(0), bindings);
    }
    return new Operand(
        variable,
        isInterface
            ? wanted.substitute(bindings)
            : new FunctionType(shape.receiver(), shape.parameters(), given.get(0)).asType());
  }

  /** The body returns by itself. */
  private static int ran(Runnable body) {
    body.run();
    return NONE;
  }

  private JavaType write(
      FunctionValue function, FunctionType shape, boolean hasReceiver, boolean emits) {
    List<Operand> inputs = new ArrayList<>();
    for (JavaType type : shape.inputs()) {
      inputs.add(new Operand(code.parameters().get(inputs.size()), type));
    }
    Returning exit =
        new Returning(in, function.label(), function.node().is(KtKind.FUN), shape.result());
    if (emits) {
      exit.returnEmitted();
      in.emitters.put(inputs.get(0).variable(), exit);
    }
    exit.leave(run(function, inputs, hasReceiver, exit));
    return exit.given();
  }

  /** Writes the function's code here, on these values. */
  Operand inPlace(
      FunctionValue function, List<Operand> inputs, boolean hasReceiver, JavaType wanted) {
    Returning exit = new Returning(in, function.label(), function.node().is(KtKind.FUN), wanted);
    return exit.inPlace(() -> run(function, inputs, hasReceiver, exit));
  }

  private Operand run(
      FunctionValue function, List<Operand> inputs, boolean hasReceiver, Returning exit) {
    if (function.isReference()) {
      return new References(in, function).call(inputs);
    }
    Env env = function.env().with(exit);
    int next = 0;
    if (hasReceiver && !inputs.isEmpty()) {
      Operand receiver = inputs.get(next++);
      env =
          env.with(
              new Receiver(
                  Receiver.Kind.THIS,
                  function.label(),
                  receiver.type(),
                  receiver.narrowed(),
                  receiver::variable));
    }
    if (function.parameters().isEmpty() && inputs.size() == next + 1) {
      env = env.with(in.parameter("it", inputs.get(next)));
    }
    for (KtNode parameter : function.parameters()) {
      env =
          new KotlinVariables(in)
              .bind(
                  parameter,
                  next < inputs.size() ? inputs.get(next++) : in.unknown(env.place(parameter)),
                  env);
    }
    return function.node().is(KtKind.FUN)
        ? FunctionBodies.run(function.node(), exit, env, in)
        : in.lower(function.node().child(KtKind.BLOCK), env, exit.wanted());
  }

  /** For a function that goes to a library whose signatures cannot be seen, or into a variable. */
  FunctionType likelyShape(FunctionValue function) {
    List<JavaType> parameters = new ArrayList<>();
    for (KtNode parameter : function.parameters()) {
      parameters.add(function.env().type(parameter.child(KtKind.TYPE_REFERENCE)));
    }
    if (function.isReference()) {
      parameters.addAll(new References(in, function).likelyInputs());

    } else if (parameters.isEmpty() && function.mentionsIt()) {
      parameters.add(JavaType.UNKNOWN);
    }
    return new FunctionType(null, parameters, JavaType.UNKNOWN);
  }
}
