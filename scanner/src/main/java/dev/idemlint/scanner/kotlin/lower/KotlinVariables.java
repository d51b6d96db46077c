package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.kotlin.declare.TypeScope;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declares, reads and writes local variables. */
final class KotlinVariables {
  /** As the compiler has it, so that findings read the same from source and from class files. */
  private static final FieldRef CELL =
      new FieldRef("kotlin.jvm.internal.Ref$ObjectRef", "element", Types.OBJECT);

  private final KotlinLowering in;
  private final BodyBuilder code;

  KotlinVariables(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
  }

  /** A {@code val} or {@code var}. */
  Env declare(KtNode written, Env env) {
    JavaType declared = env.type(TypeScope.declaredType(written));
    KtNode delegate = written.child(KtKind.PROPERTY_DELEGATE).part(0);
    if (delegate.exists()) {
      Operand holder = in.value(delegate, env);
      Operand kept = new Operand(code.copy(holder.variable()), holder.type(), declared);
      return env.with(new Env.Local(written.name(), kept, Env.Storage.DELEGATE, written, in.frame));
    }
    KtNode initialiser = written.after("=");
    Operand initial =
        initialiser.exists() || written.says("lateinit")
            ? initial(initialiser, env, declared)
            : null;
    JavaType type = initial == null || declared.isKnown() ? declared : initial.type();
    return declare(written, written.says("var"), type, initial, env);
  }

  private Operand initial(KtNode initialiser, Env env, JavaType declared) {
    return initialiser.exists() ? in.value(initialiser, env, declared) : in.held(Operand.NEVER);
  }

  private Env declare(
      KtNode written, boolean mutable, JavaType type, @Nullable Operand initial, Env env) {
    Place place = env.place(written);
    boolean shared = in.shared.contains(written);
    int variable = code.declare(written.name(), shared ? CELL.owner() : KotlinTypes.erasure(type));
    if (shared) {
      code.assign(variable, code.allocate(CELL.owner(), place));
      code.writeField(
          variable, CELL, initial == null ? code.constant(null) : initial.variable(), place);
    } else if (initial != null) {
      code.assign(variable, initial.variable());
    }
    Operand value =
        new Operand(
            variable, type, initial == null || mutable ? JavaType.UNKNOWN : initial.narrowed());
    Env.Storage storage = shared ? Env.Storage.CELL : Env.Storage.PLAIN;
    return env.with(
        new Env.Local(written.name(), value, storage, mutable ? written : KtNode.ABSENT, in.frame));
  }

  /** Gives a value to the parameter of a lambda, a loop or a handler, which may take it apart. */
  Env bind(KtNode parameter, Operand value, Env env) {
    JavaType declared = env.type(parameter.child(KtKind.TYPE_REFERENCE));
    Operand typed = declared.isKnown() ? value.as(declared) : value;
    KtNode parts = parameter.child(KtKind.DESTRUCTURING_DECLARATION);
    return parts.exists()
        ? destructure(parts, typed, env)
        : declare(parameter, false, typed.type(), typed, env);
  }

  Env destructure(KtNode written, Operand whole, Env env) {
    Env inside = env;
    int position = 0;
    for (KtNode entry : written.children(KtKind.DESTRUCTURING_DECLARATION_ENTRY)) {
      position++;
      if (!entry.name().equals("_")) {
        KotlinCalls calls = new KotlinCalls(in, env, env.place(entry));
        Operand part =
            in.held(calls.on(Receiver.written(whole), "component" + position, List.of()));
        JavaType declared = env.type(entry.child(KtKind.TYPE_REFERENCE));
        inside = declare(entry, written.says("var"), declared.orElse(part.type()), part, inside);
      }
    }
    return inside;
  }

  Assignable access(Env.Local local, Env env, Place place) {
    Operand value = local.value();
    boolean mutable = local.declaration().exists();
    if (local.storage() == Env.Storage.DELEGATE) {
      Assignable given =
          delegated(
              new Operand(value.variable(), value.type()), in.held(Operand.NEVER), env, place);
      JavaType declared = value.narrowed();
      return new Assignable(
          () -> declared.isKnown() ? given.read().as(declared) : given.read(),
          given.writer(),
          true,
          declared);
    } else if (local.storage() == Env.Storage.CELL) {
      return new Assignable(
          () -> new Operand(code.readField(value.variable(), CELL, place), value.type()),
          (given, assignment) ->
              code.writeField(value.variable(), CELL, given.variable(), assignment),
          true,
          value.type());
    }
    if (mutable && local.frame() != in.frame) {
      in.shared.add(local.declaration());
    }
    return new Assignable(
        () -> value,
        (given, unused) -> code.assign(value.variable(), given.variable()),
        mutable,
        value.type());
  }

  /** What is declared {@code by} a delegate. */
  Assignable delegated(Operand delegate, Operand holder, Env env, Place place) {
    KotlinCalls calls = new KotlinCalls(in, env, place);
    Argument owner = Argument.of(holder);
    Argument property = Argument.of(in.held(Operand.NEVER));
    Receiver receiver = Receiver.written(delegate);
    return new Assignable(
        () -> {
          Operand value = in.held(calls.on(receiver, "getValue", List.of(owner, property)));
          // A library's `by inject<Gateway>()` most likely gives what it names.
          return value.type().isKnown()
              ? value
              : value.as(
                  KotlinTypes.unseenResult(JavaType.UNKNOWN, KotlinTypes.guess(delegate.type())));
        },
        (value, unused) ->
            calls.on(receiver, "setValue", List.of(owner, property, Argument.of(value))),
        true,
        JavaType.UNKNOWN);
  }
}
