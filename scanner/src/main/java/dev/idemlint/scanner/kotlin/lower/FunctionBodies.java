package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.kotlin.declare.Forwarding;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.kotlin.declare.TypeScope;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;

/** Writes the code of one function, whatever its form. */
final class FunctionBodies {
  private final KotlinLowering in;
  private final BodyBuilder code;
  private final KotlinFunction function;
  private final int self;
  private final List<Operand> inputs = new ArrayList<>();

  FunctionBodies(KotlinLowering in, KotlinFunction function) {
    this.in = in;
    this.code = in.code;
    this.function = function;
    this.self = function.is(Modifier.STATIC) ? NONE : code.self();
    for (JavaType type : function.callee().inputs()) {
      inputs.add(new Operand(code.parameters().get(inputs.size()), type));
    }
  }

  /** Gives the type of the result. */
  JavaType write() {
    Env env = start();
    JavaType declared = function.declaredResult();
    Returning exit =
        new Returning(
            in, function.name(), true, Objects.requireNonNullElse(declared, JavaType.UNKNOWN));
    env = env.with(exit);
    KotlinProperty property = function.property();
    Forwarding forwarding = function.forwarding();
    if (forwarding != null) {
      exit.leave(forward(forwarding, env));
    } else if (property != null && !function.code().exists()) {
      exit.leave(access(property, env));
    } else if (function.form() == KotlinFunction.Form.STATIC_INITIALISER) {
      Initialisers.writeStatic(in, function.owner());
    } else if (function.form() == KotlinFunction.Form.CONSTRUCTOR) {
      new Initialisers(in, function.owner(), self).construct(function, env);
    } else if (function.node().says("tailrec")) {
      TailCall.loop(
          in, function, inputs, env, inside -> exit.leave(run(function, exit, inside, in)));
    } else {
      exit.leave(run(function, exit, env, in));
    }
    return declared != null ? declared : exit.given();
  }

  /** Lowers the code that is written for a function, and gives the value at its end. */
  static Operand run(KotlinFunction function, Returning exit, Env env, KotlinLowering in) {
    Env inside = env;
    // What a caller has in its context cannot be seen from here.
    KtNode context =
        function.declaration().child(KtKind.MODIFIER_LIST).child(KtKind.CONTEXT_PARAMETER_LIST);
    for (KtNode parameter : context.parts()) {
      Operand value =
          in.unknown(env.place(parameter)).as(env.type(TypeScope.declaredType(parameter)));
      inside = inside.with(in.parameter(parameter.name(), value));
    }
    KotlinProperty property = function.property();
    inside = property == null ? inside : inside.with(new Env.Backing(property));
    return run(function.node(), exit, inside, in);
  }

  /** The same for any node that has a block, or an expression after {@code =}. */
  static Operand run(KtNode function, Returning exit, Env env, KotlinLowering in) {
    if (function.says("=")) {
      in.code.at(env.place(function.after("=")));
      return in.lower(function.after("="), env, exit.wanted());
    }
    in.lower(function.child(KtKind.BLOCK), env, JavaType.VOID);
    return exit.wanted().isKnown() && !exit.wanted().is(JavaType.VOID)
        ? Operand.NEVER
        : Operand.UNIT;
  }

  private Env start() {
    IntSupplier instance = self == NONE ? null : () -> self;
    Env env =
        new KotlinInstances(in)
            .inside(function.owner(), instance, function.place())
            .with(function.scope());
    if (function.isGenerated() || function.form() == KotlinFunction.Form.FORWARDER) {
      env = env.standingAt(function.place());
    }
    CallTarget callee = function.callee();
    int first = inputs.size() - callee.slots().size();
    if (first > 0) {
      Operand receiver = inputs.get(0);
      env =
          env.with(
              Receiver.implicit(
                  Receiver.Kind.THIS,
                  function.declaration().name(),
                  receiver.type(),
                  receiver::variable));
    }
    for (int i = first; i < inputs.size(); i++) {
      env = env.with(in.parameter(callee.slots().get(i - first).name(), inputs.get(i)));
    }
    return env;
  }

  /** An accessor that is not written. */
  private Operand access(KotlinProperty property, Env env) {
    Place place = function.place();
    Assignable stored =
        new PropertyAccess(in, env, place).field(property, () -> self, property.storedType());
    if (property.delegate().exists()) {
      Operand holder =
          self == NONE ? in.held(Operand.NEVER) : new Operand(self, function.owner().thisType());
      stored = new KotlinVariables(in).delegated(stored.read(), holder, env, place);
    }
    if (function.form() == KotlinFunction.Form.GETTER) {
      return stored.read();
    }
    stored.write(inputs.get(inputs.size() - 1), place);
    return Operand.UNIT;
  }

  private Operand forward(Forwarding forwarding, Env env) {
    Place place = function.place();
    CallTarget target = forwarding.target();
    FieldRef through = forwarding.through();
    JavaType owner = through == null ? function.owner().thisType() : JavaType.of(through.type());
    int object = through == null ? self : code.readField(self, through, place);
    int first = inputs.size() - forwarding.slots().size();
    List<List<Argument>> bySlot = new ArrayList<>();
    int next = 0;
    for (CallTarget.Slot slot : target.slots()) {
      boolean given = next < forwarding.slots().size() && forwarding.slots().get(next).equals(slot);
      bySlot.add(given ? List.of(Argument.of(inputs.get(first + next++)).spreading()) : List.of());
    }
    Receiver dispatch = Receiver.written(new Operand(object, owner));
    Receiver extension = first == 0 ? null : Receiver.written(inputs.get(0));
    Match match = new Match(new Candidate(target, owner, Map.of(), dispatch, extension), bySlot, 0);
    ChosenCall call = new ChosenCall(in, match, List.of(), env, place);
    return target.name().equals(MethodDef.CONSTRUCTOR) ? call.initialise(self) : call.write();
  }
}
