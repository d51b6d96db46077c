package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.FunctionType;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers one call, from what is written or from the operator or property that stands for it. */
final class KotlinCalls {
  private final KotlinLowering in;
  private final Env env;
  private final Place place;
  private final Resolution resolution;
  private final FunctionCandidates candidates;
  private final UnseenCalls unseen;

  KotlinCalls(KotlinLowering in, Env env, Place place) {
    this.in = in;
    this.env = env;
    this.place = place;
    this.resolution = new Resolution(in, env, place);
    this.candidates = new FunctionCandidates(in, env, place);
    this.unseen = new UnseenCalls(in, env, place);
  }

  /** The receiver is what stands before the dot, if there is one. */
  Operand written(@Nullable Receiver receiver, KtNode call) {
    KtNode callee = call.part(0);
    String name = callee.is(KtKind.REFERENCE_EXPRESSION) ? callee.name() : "";
    if (name.isEmpty()) {
      Operand function =
          in.held(
              receiver != null && callee.is(KtKind.CALL_EXPRESSION)
                  ? written(receiver, callee)
                  : in.value(callee, env));
      return invokeValue(function, null, Argument.allOf(call, "", env, in));
    }
    List<Argument> arguments = Argument.allOf(call, name, env, in);
    List<JavaType> typeArguments = env.typeArguments(call);
    return receiver == null
        ? bare(name, arguments, typeArguments)
        : on(receiver, name, arguments, typeArguments);
  }

  Operand inPackage(String packageName, KtNode call) {
    String name = call.part(0).name();
    String qualified = packageName + "." + name;
    List<Argument> arguments = Argument.allOf(call, name, env, in);
    Match match =
        resolution.fitting(
            candidates.in(env.file().imports().facadesOf(qualified), name), arguments);
    if (match != null) {
      return invoke(match, env.typeArguments(call));
    }
    return NamingConventions.isFieldLike(name)
        ? unseen.inPackage(packageName, name, arguments, env.typeArguments(call))
        : create(env.types().qualified(qualified, env.typeArguments(call)), arguments, null);
  }

  Operand on(Receiver receiver, String name, List<Argument> arguments) {
    return on(receiver, name, arguments, List.of());
  }

  /** Null, with nothing written, if no declaration is in sight. */
  @Nullable Operand ifDeclared(Receiver receiver, String name, List<Argument> arguments) {
    Match match = resolution.on(receiver, name, arguments);
    return match == null ? null : invoke(match, List.of());
  }

  private Operand on(
      Receiver receiver, String name, List<Argument> arguments, List<JavaType> typeArguments) {
    if (name.equals("invoke") && FunctionType.is(receiver.type())) {
      return invokeValue(receiver.operand(), null, arguments);
    }
    Match match = resolution.on(receiver, name, arguments);
    if (match != null) {
      return invoke(match, typeArguments);
    }
    boolean capital = Character.isUpperCase(name.charAt(0));
    String nested = capital ? env.members().memberType(receiver.type().name(), name) : null;
    boolean ofType = receiver.kind() == Receiver.Kind.TYPE;
    if (nested != null
        || (ofType
            && !NamingConventions.isFieldLike(name)
            && !name.equals(name.toUpperCase(Locale.ROOT)))) {
      JavaType type =
          JavaType.of(env.members().nested(receiver.type().name(), name)).with(typeArguments);
      return create(type, arguments, ofType ? null : receiver);
    }
    PropertyAccess properties = new PropertyAccess(in, env, place);
    Assignable property = properties.ifDeclared(receiver, name);
    if (property != null && isCallable(property)) {
      return invokeValue(in.held(property.read()), null, arguments);
    }
    Operand extended = ofType ? null : invokeVariable(name, receiver, arguments);
    if (extended != null) {
      return extended;
    }
    match = resolution.loosely(receiver, name, arguments);
    match = match != null ? match : NamedCalls.resolve(receiver, name, arguments, env, resolution);
    if (match != null) {
      return invoke(match, typeArguments);
    }
    // An object of the project's may inherit a library's members, or be extended by one.
    Receiver object =
        ofType && isOfProject(receiver.type())
            ? new Selections(in).objectOf(receiver.type(), env, place)
            : null;
    return unseen.call(object != null ? object : receiver, name, arguments, typeArguments);
  }

  Operand bare(String name, List<Argument> arguments, List<JavaType> typeArguments) {
    Operand local = env.variable(name) == null ? null : invokeVariable(name, null, arguments);
    if (local != null) {
      return local;
    }
    List<Receiver> receivers = new SmartCasts(in).receivers(env);
    for (Receiver receiver : receivers) {
      Match match = resolution.on(receiver, name, arguments, true);
      if (match != null) {
        return invoke(match, typeArguments);
      } else if (receiver.kind() == Receiver.Kind.THIS
          && isLibraryMember(receiver, name, arguments)) {
        return unseen.call(receiver, name, arguments, typeArguments);
      }
    }
    Match match = resolution.fitting(candidates.topLevel(name), arguments);
    JavaType type = env.types().named(name, typeArguments);
    boolean isType = Types.isResolved(type.name()) || !NamingConventions.isFieldLike(name);
    // A function with a class's name stands beside its constructors.
    if (match != null && !(isType && match.candidate().callee().isStub() && isOfProject(type))) {
      return invoke(match, typeArguments);
    }
    Operand value = invokeVariable(name, null, arguments);
    if (value != null || isType) {
      return value != null ? value : create(type, arguments, null);
    }
    return lastResort(receivers, name, arguments, typeArguments);
  }

  private boolean isOfProject(JavaType type) {
    Declaration declaration = env.members().declaration(type.name());
    return declaration != null && declaration.isOfProject();
  }

  private boolean isLibraryMember(Receiver receiver, String name, List<Argument> arguments) {
    return UnseenCalls.isOpen(receiver.type(), env)
        && UnseenCalls.isCatalogued(receiver.type(), name, arguments.size(), env);
  }

  private Operand lastResort(
      List<Receiver> receivers,
      String name,
      List<Argument> arguments,
      List<JavaType> typeArguments) {
    for (Receiver receiver : receivers) {
      Match match = resolution.on(receiver, name, arguments, false);
      match = match != null ? match : resolution.loosely(receiver, name, arguments);
      if (match != null) {
        return invoke(match, typeArguments);
      }
    }
    List<Candidate> own = candidates.topLevel(name);
    own.removeIf(candidate -> candidate.callee().isStub());
    Match match = resolution.best(own, arguments);
    return match != null
        ? invoke(match, typeArguments)
        : unseen.bare(name, arguments, typeArguments);
  }

  /** Calls a variable or property of that name, if one is in sight that can be called. */
  private @Nullable Operand invokeVariable(
      String name, @Nullable Receiver receiver, List<Argument> arguments) {
    if (env.variable(name) instanceof Env.Inlined inlined) {
      return invokeInPlace(inlined, receiver, arguments);
    }
    Assignable variable = new PropertyAccess(in, env, place).declared(name, false);
    if (variable == null || !isCallable(variable)) {
      return null;
    }
    FunctionType shape = FunctionType.of(variable.type(), env.members());
    boolean takesReceiver = shape != null && shape.receiver() != null;
    return receiver != null && !takesReceiver
        ? null
        : invokeValue(in.held(variable.read()), receiver, arguments);
  }

  private boolean isCallable(Assignable variable) {
    JavaType type =
        variable.type().isKnown() ? variable.type() : KotlinTypes.guess(variable.type());
    if (!type.isKnown()) {
      // A variable often has the name of the function that made it.
      return !KotlinTypes.origin(variable.type()).isKnown();
    }
    return FunctionType.is(type) || !env.members().methods(type, "invoke").isEmpty();
  }

  private @Nullable Operand invokeInPlace(
      Env.Inlined inlined, @Nullable Receiver receiver, List<Argument> arguments) {
    FunctionType own =
        Objects.requireNonNull(FunctionType.of(inlined.function().type(), env.members()));
    FunctionType formal = Objects.requireNonNull(FunctionType.of(inlined.type(), env.members()));
    if (receiver != null && formal.receiver() == null) {
      return null;
    }
    FunctionType shape = formal.substitute(inlined.bindings());
    List<Operand> inputs = inputs(shape, receiver, arguments);
    for (int i = 0; i < Math.min(inputs.size(), shape.inputs().size()); i++) {
      JavaType declared = shape.inputs().get(i);
      boolean exact =
          formal.inputs().get(i).variable().isEmpty() || !inputs.get(i).type().isKnown();
      inputs.set(i, declared.isKnown() && exact ? inputs.get(i).as(declared) : inputs.get(i));
    }
    JavaType wanted = formal.result().is(JavaType.VOID) ? JavaType.VOID : JavaType.UNKNOWN;
    Operand result =
        new KotlinLambdas(in).inPlace(inlined.function(), inputs, own.receiver() != null, wanted);
    if (!result.type().is(KotlinTypes.NOTHING)) {
      env.members().infer(formal.result(), result.type(), inlined.bindings());
    }
    in.code.at(place);
    return result;
  }

  /** The receiver, written or implicit, and the arguments of a call of a function value. */
  private List<Operand> inputs(
      @Nullable FunctionType shape, @Nullable Receiver receiver, List<Argument> arguments) {
    List<Operand> all = new ArrayList<>();
    JavaType extended = shape == null ? null : shape.receiver();
    boolean implied =
        receiver == null
            && extended != null
            && shape != null
            && arguments.size() == shape.parameters().size();
    Receiver first =
        implied
            ? KotlinInstances.implicit(
                Objects.requireNonNull(extended).orElse(JavaType.OBJECT), env)
            : receiver;
    if (first != null || implied) {
      all.add(first != null ? first.operand() : in.unknown(place));
    }
    for (Argument argument : arguments) {
      boolean declared = shape != null && all.size() < shape.inputs().size();
      JavaType wanted =
          shape != null && declared ? shape.inputs().get(all.size()) : JavaType.UNKNOWN;
      all.add(argument.lower(wanted, new HashMap<>(), in));
    }
    return all;
  }

  private Operand invokeValue(
      Operand function, @Nullable Receiver receiver, List<Argument> arguments) {
    Operand declared =
        FunctionType.is(function.type())
            ? null
            : ifDeclared(Receiver.written(function), "invoke", arguments);
    if (declared != null) {
      return declared;
    }
    FunctionType shape = FunctionType.of(function.type(), env.members());
    List<Integer> inputs = new ArrayList<>();
    inputs(shape, receiver, arguments).forEach(input -> inputs.add(input.variable()));
    MethodRef invoke =
        new MethodRef(
            FunctionType.interfaceFor(inputs.size()),
            "invoke",
            Collections.nCopies(inputs.size(), Types.OBJECT),
            Types.OBJECT);
    return new Operand(
        in.code.call(function.variable(), invoke, inputs, false, place),
        shape == null ? JavaType.UNKNOWN : shape.result());
  }

  /**
   * A class's name with arguments: a constructor, a lambda's conversion, or an object's {@code
   * invoke}.
   */
  Operand create(JavaType type, List<Argument> arguments, @Nullable Receiver outer) {
    List<Candidate> constructors = candidates.constructors(type);
    Match match = resolution.fitting(constructors, arguments);
    Receiver object = new Selections(in).objectOf(type, env, place);
    boolean hidden =
        match == null || (object != null && object.type().is(type)) || !isAccessible(match);
    Operand invoked = object != null && hidden ? ifDeclared(object, "invoke", arguments) : null;
    if (invoked != null) {
      return invoked;
    }
    if (constructors.isEmpty() && arguments.size() == 1 && arguments.get(0).function() != null) {
      Declaration declared = env.members().declaration(type.name());
      JavaType generic =
          type.arguments().isEmpty() && declared != null ? declared.generic(type) : type;
      return arguments.get(0).lower(generic, new HashMap<>(), in);
    }
    match = match != null ? match : resolution.best(constructors, arguments);
    if (match != null) {
      return new ChosenCall(in, match, type.arguments(), env, place).create(outer);
    }
    return unseen.construct(NONE, type, arguments);
  }

  private boolean isAccessible(Match constructor) {
    KotlinFunction declared = constructor.candidate().callee().declared();
    return declared == null
        || !declared.is(Modifier.PRIVATE)
        || KotlinInstances.encloses(declared.owner().thisType(), env);
  }

  /** {@code this(...)} or a superclass's constructor. */
  void initialise(int self, JavaType type, List<Argument> arguments) {
    Match match = resolution.best(candidates.constructors(type), arguments);
    if (match != null) {
      new ChosenCall(in, match, type.arguments(), env, place).initialise(self);
    } else {
      unseen.construct(self, type, arguments);
    }
  }

  private Operand invoke(Match match, List<JavaType> typeArguments) {
    return new ChosenCall(in, match, typeArguments, env, place).write();
  }
}
