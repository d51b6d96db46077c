package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.kotlin.declare.FunctionType;
import dev.idemlint.scanner.kotlin.declare.KotlinAnnotations;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Writes a call whose function has been chosen: its defaults, and the call or the inlined code. */
final class ChosenCall {
  /** Past these, which only inline functions that multiply each other reach, calls stay calls. */
  private static final int MAX_INLINE_DEPTH = 16;

  private static final int MAX_INLINED_CALLS = 5_000;

  private final KotlinLowering in;
  private final BodyBuilder code;
  private final Match match;
  private final Candidate candidate;
  private final CallTarget callee;
  private final Env caller;
  private final Place place;
  private final Map<String, JavaType> bindings;

  /** What the function's own code and defaults see. It grows with each parameter. */
  private final Lazy<Env> outside = new Lazy<>(this::enter);

  private final List<Env.Entry> parameters = new ArrayList<>();

  ChosenCall(
      KotlinLowering in, Match match, List<JavaType> typeArguments, Env caller, Place place) {
    this.in = in;
    this.code = in.code;
    this.match = match;
    this.candidate = match.candidate();
    this.callee = candidate.callee();
    this.caller = caller;
    this.place = place;
    this.bindings = new HashMap<>(candidate.bindings());
    List<String> own = callee.typeParameters();
    for (int i = 0; i < own.size(); i++) {
      bindings.put(own.get(i), i < typeArguments.size() ? typeArguments.get(i) : JavaType.UNKNOWN);
    }
    Receiver extension = candidate.extension();
    if (extension != null) {
      learn(Objects.requireNonNull(callee.receiver()), extension.type());
    }
    for (int i = 0; i < callee.slots().size(); i++) {
      for (Argument argument : match.bySlot().get(i)) {
        learn(Match.wanted(callee.slots().get(i), argument), argument.type());
      }
    }
  }

  private void learn(JavaType formal, JavaType actual) {
    if (!actual.is(KotlinTypes.NOTHING)) {
      caller.members().infer(formal, actual, bindings);
    }
  }

  Operand write() {
    KotlinFunction declared = callee.declared();
    if (declared != null
        && declared.isInline()
        && caller.inlineDepth() < MAX_INLINE_DEPTH
        && ++in.inlinedCalls < MAX_INLINED_CALLS) {
      return inline(declared);
    }
    List<Integer> arguments = new ArrayList<>();
    List<JavaType> types = new ArrayList<>();
    Receiver extension = candidate.extension();
    if (extension != null) {
      arguments.add(extension.value().getAsInt());
      types.add(callee.receiver());
    }
    addArguments(arguments, types);
    TailCall loop = TailCall.of(callee, caller, in);
    return loop != null ? loop.goRound(arguments, code) : call(arguments, types);
  }

  private Operand call(List<Integer> arguments, List<JavaType> types) {
    Receiver dispatch = candidate.dispatch();
    int object = dispatch == null || callee.isStatic() ? NONE : dispatch.value().getAsInt();
    Returning emitter = callee.name().equals("emit") ? in.emitters.get(object) : null;
    if (emitter != null && emitter.isInReach()) {
      emitter.emit(new Operand(arguments.get(0), match.bySlot().get(0).get(0).type()));
      return Operand.UNIT;
    }
    JavaType declared = callee.result().get();
    JavaType result = declared.substitute(bindings);

    String returned = declared.is(JavaType.VOID) ? Types.VOID : KotlinTypes.erasure(result);
    int variable =
        callee.isStub() && dispatch == null
            ? UnseenCalls.callFacade(
                candidate.owner().name(), jvmName(), arguments, types, returned, place, code)
            : code.call(
                object,
                new MethodRef(
                    UnseenCalls.ownerName(owner()),
                    jvmName(),
                    UnseenCalls.erasures(types),
                    returned),
                arguments,
                dispatch != null && dispatch.kind() == Receiver.Kind.SUPER,
                place);
    if (declared.is(KotlinTypes.NOTHING)
        && callee.declared() != null
        && callee.declared().declaredResult() != null) {
      code.flow().throwValue(code.unknown(place));
      return Operand.NEVER;
    }
    return new Operand(variable, result);
  }

  private JavaType owner() {
    KotlinFunction declared = callee.declared();
    return declared != null && callee.isStub() && callee.isStatic()
        ? declared.owner().holder().thisType()
        : candidate.owner();
  }

  /** The catalogue knows a library's function by the name in its class file. */
  private String jvmName() {
    KotlinFunction declared = callee.declared();
    if (declared == null || !callee.isStub()) {
      return callee.name();
    }
    KtNode given = KotlinAnnotations.named(declared.declaration(), "JvmName");
    return given.exists()
        ? KotlinAnnotations.read(given, declared.scope()).values("value").get(0).toString()
        : callee.name();
  }

  /** Makes an object. The outer instance is null unless one is written. */
  Operand create(@Nullable Receiver outer) {
    List<Integer> arguments = new ArrayList<>();
    List<JavaType> types = new ArrayList<>();
    addArguments(arguments, types);
    JavaType type = candidate.owner();
    int object = new KotlinInstances(in).allocate(type, outer, caller, place);
    KotlinFunction declared = callee.declared();
    if (declared != null && callee.isStub() && declared.owner().node().says("data")) {
      // Pairs and results have no code in the program, so their fields are filled here.
      for (int i = 0; i < arguments.size(); i++) {
        code.writeField(
            object,
            declared.owner().members().properties().get(i).field(),
            arguments.get(i),
            place);
      }
      in.pairs.put(object, arguments);
      in.makesResults |= type.name().equals(ResultPaths.RESULT);
    } else {
      code.initialise(object, type.name(), UnseenCalls.erasures(types), arguments, place);
    }
    Declaration declaration = caller.members().declaration(type.name());
    boolean inferred = type.arguments().isEmpty() && declaration != null;
    return new Operand(
        object,
        declaration != null && inferred ? declaration.generic(type).substitute(bindings) : type);
  }

  Operand initialise(int self) {
    List<Integer> arguments = new ArrayList<>();
    List<JavaType> types = new ArrayList<>();
    addArguments(arguments, types);
    code.initialise(self, candidate.owner().name(), UnseenCalls.erasures(types), arguments, place);
    return Operand.UNIT;
  }

  /** A library's defaults are left out, since they are not known. */
  private void addArguments(List<Integer> arguments, List<JavaType> types) {
    for (int i = 0; i < callee.slots().size(); i++) {
      CallTarget.Slot slot = callee.slots().get(i);
      List<Argument> given = match.bySlot().get(i);
      if (slot.isVararg() || !given.isEmpty() || !callee.isStub()) {
        Operand value =
            value(slot, given.isEmpty() && !slot.isVararg() ? List.of(defaultOf(slot)) : given);
        parameters.add(in.parameter(slot.name(), value.as(slot.type().substitute(bindings))));
        arguments.add(value.variable());
        types.add(slot.type());
      }
    }
  }

  private Operand value(CallTarget.Slot slot, List<Argument> given) {
    if (!slot.isVararg() || (given.size() == 1 && Match.isWhole(given.get(0)))) {
      return entryOf(slot.type(), given.get(0).lower(slot.type(), bindings, in));
    }
    List<Integer> elements = new ArrayList<>();
    for (Argument argument : given) {
      JavaType wanted = Match.wanted(slot, argument);
      elements.add(entryOf(wanted, argument.lower(wanted, bindings, in)).variable());
    }
    return new Operand(
        code.array(slot.type().name(), elements, place), slot.type().substitute(bindings));
  }

  /**
   * A pair that goes into one of the library's maps is an entry, which is how the catalogue has it.
   */
  private Operand entryOf(JavaType wanted, Operand value) {
    KotlinFunction declared = callee.declared();
    if (!wanted.name().equals("kotlin.Pair")
        || !callee.isStub()
        || declared == null
        || declared.isInline()) {
      return value;
    }
    List<Integer> halves = in.pairs.get(value.variable());
    if (halves == null) {
      halves = new ArrayList<>();
      for (String half : List.of("first", "second")) {
        halves.add(
            code.readField(
                value.variable(), new FieldRef(wanted.name(), half, Types.OBJECT), place));
      }
    }
    MethodRef entry =
        new MethodRef(
            "java.util.Map", "entry", List.of(Types.OBJECT, Types.OBJECT), "java.util.Map$Entry");
    return new Operand(code.call(NONE, entry, halves, false, place), value.type());
  }

  /** The caller evaluates it, so it stands at the call. */
  private Argument defaultOf(CallTarget.Slot slot) {
    return caller.inlineDepth() < MAX_INLINE_DEPTH && ++in.inlinedCalls < MAX_INLINED_CALLS
        ? Argument.of(slot.defaultValue(), "", inside(), in)
        : Argument.of(in.unknown(place));
  }

  private Env inside() {
    Env env = outside.get();
    for (Env.Entry parameter : parameters) {
      env = env.with(parameter);
    }
    return env;
  }

  private Env enter() {
    KotlinFunction declared = Objects.requireNonNull(callee.declared());
    Receiver dispatch = candidate.dispatch();
    IntSupplier self =
        dispatch == null || dispatch.kind() == Receiver.Kind.TYPE ? null : dispatch.value();
    Env env =
        new KotlinInstances(in)
            .inside(declared.owner(), self, place)
            .with(declared.scope())
            .calledFrom(caller, place, bindings);
    Receiver extension = candidate.extension();
    if (extension == null) {
      return env;
    }
    Operand receiver = seenAs(Objects.requireNonNull(callee.receiver()), extension.operand());
    return env.with(
        new Receiver(
            Receiver.Kind.THIS,
            declared.declaration().name(),
            receiver.type(),
            receiver.narrowed(),
            receiver::variable));
  }

  /** Where a type variable is declared, all that is known of the value stays known. */
  private Operand seenAs(JavaType formal, Operand value) {
    return formal.variable().isEmpty() || formal.isArray()
        ? value.as(formal.substitute(bindings))
        : value;
  }

  private Operand inline(KotlinFunction declared) {
    for (int i = 0; i < callee.slots().size(); i++) {
      CallTarget.Slot slot = callee.slots().get(i);
      List<Argument> given = match.bySlot().get(i);
      given = given.isEmpty() && !slot.isVararg() ? List.of(defaultOf(slot)) : given;
      FunctionValue function = slot.isVararg() ? null : given.get(0).function();
      boolean inlined = FunctionType.is(slot.type()) && !slot.node().says("noinline");
      parameters.add(
          function != null && inlined
              ? new Env.Inlined(slot.name(), function.takenAs(slot.type()), slot.type(), bindings)
              : in.parameter(slot.name(), seenAs(slot.type(), value(slot, given))));
    }
    JavaType written = declared.declaredResult();
    Returning exit =
        new Returning(
            in,
            declared.name(),
            true,
            written == null || !written.variable().isEmpty() ? JavaType.UNKNOWN : written);
    Env env = inside().with(exit);
    Operand result = exit.inPlace(() -> FunctionBodies.run(declared, exit, env, in));
    JavaType type = written == null ? JavaType.UNKNOWN : written.substitute(bindings);
    return !type.isKnown() || result.variable() == NONE ? result : result.as(type);
  }
}
