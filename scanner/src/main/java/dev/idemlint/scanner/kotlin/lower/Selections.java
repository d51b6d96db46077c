package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinImports;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lowers names, and what follows them after dots and in brackets. */
final class Selections {
  private final KotlinLowering in;
  private final BodyBuilder code;

  Selections(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
  }

  Operand lower(KtNode written, Env env, JavaType wanted) {
    return switch (written.kind()) {
      case CALL_EXPRESSION -> new KotlinCalls(in, env, env.place(written)).written(null, written);
      case SAFE_ACCESS_EXPRESSION -> {
        Merge merge = new Merge(in, wanted);
        orElse(written, env, wanted, false, merge::take, () -> merge.take(Operand.NEVER));
        yield merge.result();
      }
      case ARRAY_ACCESS_EXPRESSION -> element(written, env).read();
      default -> valueOf(qualifier(written, env), env, env.place(written));
    };
  }

  /**
   * Lowers what may be null. A null anywhere in a chain of safe calls leads straight to {@code
   * absent}.
   *
   * @param tested whether the chain's own value leads there too
   */
  void orElse(
      KtNode written,
      Env env,
      JavaType wanted,
      boolean tested,
      Consumer<Operand> present,
      Runnable absent) {
    String done = in.newLabel();
    String missing = in.newLabel();
    Runnable chain =
        () -> {
          Operand value = safely(written, env, wanted, missing);
          if (tested) {
            leaveIfNull(value, missing, env.place(written));
          }
          present.accept(value);
          code.flow().breakOut(done);
        };
    code.flow()
        .labelled(
            done,
            () -> {
              code.flow().labelled(missing, chain);
              absent.run();
            });
  }

  private Operand safely(KtNode whole, Env env, JavaType wanted, String missing) {
    KtNode written = KotlinExpressions.unwrap(whole);
    if (!written.is(KtKind.SAFE_ACCESS_EXPRESSION)) {
      return in.lower(written, env, wanted);
    }
    Operand subject = safely(written.part(0), env, JavaType.UNKNOWN, missing);
    leaveIfNull(subject, missing, env.place(written));
    return valueOf(
        select(Receiver.written(in.held(subject)), written, env), env, env.place(written));
  }

  private void leaveIfNull(Operand value, String label, Place place) {
    if (value.variable() != NONE) {
      code.flow()
          .ifElse(in.isNull(value.variable(), place), () -> code.flow().breakOut(label), () -> {});
    }
  }

  /** Finds what is assigned to. After a safe call on null, there is nothing. */
  void withTarget(KtNode whole, Env env, Consumer<Assignable> assignment) {
    KtNode written = KotlinExpressions.unwrap(whole);
    PropertyAccess properties = new PropertyAccess(in, env, env.place(written, written.part(1)));
    String name = written.part(1).name();
    switch (written.kind()) {
      case REFERENCE_EXPRESSION -> assignment.accept(properties.assigned(written.name()));
      case DOT_QUALIFIED_EXPRESSION ->
          assignment.accept(properties.on(qualifier(written.part(0), env), name));
      case SAFE_ACCESS_EXPRESSION ->
          orElse(
              written.part(0),
              env,
              JavaType.UNKNOWN,
              true,
              subject -> assignment.accept(properties.on(Receiver.written(in.held(subject)), name)),
              () -> {});
      case ARRAY_ACCESS_EXPRESSION -> assignment.accept(element(written, env));
      default -> assignment.accept(Assignable.readOnly(in.value(written, env)));
    }
  }

  /** What stands before a dot: a value, or a type. */
  Receiver qualifier(KtNode whole, Env env) {
    KtNode written = KotlinExpressions.unwrap(whole);
    return switch (written.kind()) {
      case REFERENCE_EXPRESSION -> name(written, env);
      case DOT_QUALIFIED_EXPRESSION -> dotted(written, env);
      case THIS_EXPRESSION, SUPER_EXPRESSION -> new KotlinInstances(in).self(written, env);
      default -> Receiver.written(in.value(written, env));
    };
  }

  /** A type's name stands for its object or its companion. */
  Operand valueOf(Receiver named, Env env, Place place) {
    if (named.kind() != Receiver.Kind.TYPE) {
      return named.operand();
    } else if (named.type().is(JavaType.VOID)) {
      return Operand.UNIT;
    }
    Receiver object = objectOf(named.type(), env, place);
    if (object != null) {
      return object.operand();
    }
    // Of a library's `HttpMethod.Post`, it is not known whether it is an object or a constant.
    String name = named.type().name();
    int cut = name.lastIndexOf('$');
    FieldRef field =
        cut < 0
            ? new FieldRef(name, "INSTANCE", name)
            : new FieldRef(name.substring(0, cut), name.substring(cut + 1), Types.UNKNOWN);
    return new Operand(
        code.readField(NONE, field, place),
        cut < 0 ? named.type() : KotlinTypes.unseenResult(named.type(), JavaType.UNKNOWN));
  }

  @Nullable Receiver objectOf(JavaType type, Env env, Place place) {
    if (env.members().declaration(type.name()) instanceof KotlinClass declared) {
      KotlinClass object = declared.isObject() ? declared : declared.companion();
      return object == null
          ? null
          : new KotlinInstances(in).object(object, Receiver.Kind.WRITTEN, place);
    }
    return null;
  }

  private Receiver name(KtNode written, Env env) {
    String name = written.name();
    PropertyAccess properties = new PropertyAccess(in, env, env.place(written));
    Assignable declared = properties.declared(name, false);
    if (declared == null) {
      JavaType type = env.actual(env.types().named(name, List.of()));
      if (Types.isResolved(type.name()) || !NamingConventions.isFieldLike(name)) {
        return Receiver.ofType(type);
      }
    }
    Operand value = (declared != null ? declared : properties.undeclared(name)).read();
    return Receiver.written(new SmartCasts(in).narrow(in.held(value), written, env));
  }

  private Receiver dotted(KtNode written, Env env) {
    KtNode selector = written.part(1);
    KtNode subject = written.part(0);
    if (subject.is(KtKind.CALLABLE_REFERENCE_EXPRESSION)
        && selector.name().equals("isInitialized")) {
      BranchTest empty =
          in.isNull(in.value(subject.lastPart(), env).variable(), env.place(written));
      return Receiver.written(
          new Operand(code.conditions().valueOf(code.conditions().not(empty)), JavaType.BOOLEAN));
    }
    String packageName = packageName(subject, selector, env);
    if (packageName.isEmpty()) {
      return select(qualifier(subject, env), written, env);
    } else if (selector.is(KtKind.CALL_EXPRESSION)) {
      return Receiver.written(
          new KotlinCalls(in, env, env.place(written)).inPackage(packageName, selector));
    }
    String name = packageName + "." + selector.name();
    Assignable property =
        new PropertyAccess(in, env, env.place(written))
            .topLevel(env.file().imports().facadesOf(name), selector.name());
    return property != null
        ? Receiver.written(property.read())
        : Receiver.ofType(env.types().qualified(name, List.of()));
  }

  /** What stands before the dot, if that is the name of a package; otherwise empty. */
  private String packageName(KtNode subject, KtNode selector, Env env) {
    String spelling = KotlinImports.spelling(subject);
    String name = selector.is(KtKind.CALL_EXPRESSION) ? selector.part(0).name() : selector.name();
    if (spelling.isEmpty()
        || name.isEmpty()
        || !spelling.equals(spelling.toLowerCase(Locale.ROOT))) {
      return "";
    }
    String first = spelling.contains(".") ? spelling.substring(0, spelling.indexOf('.')) : spelling;
    if (env.variable(first) != null) {
      return "";
    }
    boolean selectsMember =
        Character.isUpperCase(name.charAt(0))
            || !env.file().imports().facadesOf(spelling + "." + name).isEmpty();
    return selectsMember
            && new PropertyAccess(in, env, env.place(subject)).declared(first, false) == null
        ? spelling
        : "";
  }

  private Receiver select(Receiver subject, KtNode written, Env env) {
    KtNode selector = written.part(1);
    Place place = env.place(written, selector);
    Receiver held =
        subject.kind() == Receiver.Kind.WRITTEN
            ? Receiver.written(in.held(subject.operand()))
            : subject;
    if (selector.is(KtKind.CALL_EXPRESSION)) {
      return Receiver.written(new KotlinCalls(in, env, place).written(held, selector));
    }
    String name = selector.name();
    if (name.isEmpty()) {
      return Receiver.written(in.unknown(place));
    }
    PropertyAccess properties = new PropertyAccess(in, env, place);
    if (held.kind() == Receiver.Kind.TYPE && properties.ifDeclared(held, name) == null) {
      boolean seen = env.members().memberType(held.type().name(), name) != null;
      if (seen
          || (!NamingConventions.isFieldLike(name)
              && !name.equals(name.toUpperCase(Locale.ROOT)))) {
        return Receiver.ofType(JavaType.of(env.members().nested(held.type().name(), name)));
      }
    }
    return Receiver.written(
        new SmartCasts(in).narrow(properties.on(held, name).read(), written, env));
  }

  private Assignable element(KtNode written, Env env) {
    Operand container = in.value(written.part(0), env);
    List<Argument> indices = new ArrayList<>();
    written
        .child(KtKind.INDICES)
        .parts()
        .forEach(index -> indices.add(Argument.of(index, "", env, in)));
    Place place = env.place(written);
    Operand index = indices.isEmpty() ? null : indices.get(0).value();
    if (container.type().isArray() && index != null) {
      JavaType type = container.type().element();
      return new Assignable(
          () -> new Operand(code.readElement(container.variable(), index.variable(), place), type),
          (value, assignment) ->
              code.writeElement(
                  container.variable(), index.variable(), value.variable(), assignment),
          true,
          type);
    }
    Receiver receiver = Receiver.written(container);
    return new Assignable(
        () -> new KotlinCalls(in, env, place).on(receiver, "get", indices),
        (value, assignment) -> {
          List<Argument> all = new ArrayList<>(indices);
          all.add(Argument.of(value));
          new KotlinCalls(in, env, assignment).on(receiver, "set", all);
        },
        true,
        JavaType.UNKNOWN);
  }
}
