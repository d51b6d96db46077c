package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Captures;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Makes objects, and finds the ones that are in sight inside a class. */
final class KotlinInstances {
  private final KotlinLowering in;
  private final BodyBuilder code;

  KotlinInstances(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
  }

  /** The one instance of an {@code object}. */
  Receiver object(KotlinClass type, Receiver.Kind kind, Place place) {
    String label = Types.simpleName(type.name());
    return Receiver.implicit(
        kind, label, type.thisType(), () -> code.readField(NONE, type.instance(), place));
  }

  /**
   * What is in sight inside a class.
   *
   * @param self null where there is no instance
   */
  Env inside(KotlinClass type, @Nullable IntSupplier self, Place place) {
    if (type.isFacade()) {
      return new Env(type.scope());
    }
    Env env = around(type, self, place).with(type.scope());
    List<Members.Ancestor> ancestors = env.members().ancestors(type.thisType());
    for (int i = ancestors.size() - 1; i >= 0; i--) {
      if (ancestors.get(i).declaration() instanceof KotlinClass ancestor) {
        KotlinClass companion = ancestor.companion();
        env = companion == null ? env : env.with(object(companion, Receiver.Kind.AMBIENT, place));
        env = ancestor.is(Modifier.ENUM) ? env.with(Receiver.ofType(ancestor.thisType())) : env;
      }
    }
    if (self == null) {
      return type.isObject() ? env.with(object(type, Receiver.Kind.THIS, place)) : env;
    }
    Receiver.Kind kind = type.node().is(KtKind.FUN) ? Receiver.Kind.AMBIENT : Receiver.Kind.THIS;
    String label = type.isCompanion() ? Types.simpleName(type.name()) : type.node().name();
    return env.with(Receiver.implicit(kind, label, type.thisType(), self));
  }

  private Env around(KotlinClass type, @Nullable IntSupplier self, Place place) {
    Env local = in.localClasses.get(type);
    KotlinClass outer = type.outer();
    if (local != null || outer == null) {
      return local != null ? local : new Env(type.scope());
    }
    FieldRef field = type.outerInstance();
    IntSupplier enclosing =
        field == null || self == null ? null : () -> code.readField(self.getAsInt(), field, place);
    return inside(outer, enclosing, place);
  }

  /**
   * A new object that has what its class and superclasses take from the code around them.
   *
   * @param outer the enclosing instance, if one is written
   */
  int allocate(JavaType type, @Nullable Receiver outer, Env env, Place place) {
    int object = code.allocate(type.name(), place);
    for (Members.Ancestor ancestor : env.members().ancestors(type)) {
      if (ancestor.declaration() instanceof KotlinClass declared) {
        Captures captures = declared.captures();
        if (captures != null && in.localClasses.containsKey(declared)) {
          code.closures().fill(object, captures, place);
        }
        FieldRef field = declared.outerInstance();
        Receiver enclosing =
            field == null || outer != null ? outer : implicit(JavaType.of(field.type()), env);
        if (field != null && enclosing != null) {
          code.writeField(object, field, enclosing.value().getAsInt(), place);
        }
      }
    }
    return object;
  }

  /** The innermost {@code this} that may be of a type. */
  static @Nullable Receiver implicit(JavaType wanted, Env env) {
    for (Receiver receiver : env.all(Receiver.class)) {
      if (receiver.kind() == Receiver.Kind.THIS
          && Fit.ofReceiver(wanted, receiver.type(), env.members()) >= 0) {
        return receiver;
      }
    }
    return null;
  }

  /** {@code this} or {@code super}, with or without a label. */
  Receiver self(KtNode written, Env env) {
    String label = Jumps.label(written);
    boolean isSuper = written.is(KtKind.SUPER_EXPRESSION);
    for (Receiver receiver : env.all(Receiver.class)) {
      if (receiver.kind() != Receiver.Kind.THIS
          || !(label.isEmpty() || label.equals(receiver.label()))) {
        continue;
      }
      if (!isSuper) {
        return Receiver.written(new SmartCasts(in).narrow(receiver.operand(), written, env));
      } else if (encloses(receiver.type(), env)) {
        JavaType named = env.type(written.child(KtKind.TYPE_REFERENCE)).orElse(receiver.type());
        return new Receiver(
            Receiver.Kind.SUPER, receiver.type().name(), named, JavaType.UNKNOWN, receiver.value());
      }
    }
    return Receiver.written(in.unknown(env.place(written)));
  }

  /** Whether code is written inside that class, or in its companion. */
  static boolean encloses(JavaType type, Env env) {
    for (KotlinClass owner = env.types().owner(); owner != null; owner = owner.outer()) {
      if (owner.name().equals(type.name())) {
        return true;
      }
    }
    return false;
  }
}
