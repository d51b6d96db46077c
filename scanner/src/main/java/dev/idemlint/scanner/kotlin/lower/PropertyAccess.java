package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinImports;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the variable or property that a name stands for. Nothing is written until it is used. */
final class PropertyAccess {
  private final KotlinLowering in;
  private final BodyBuilder code;
  private final Env env;
  private final Place place;

  PropertyAccess(KotlinLowering in, Env env, Place place) {
    this.in = in;
    this.code = in.code;
    this.env = env;
    this.place = place;
  }

  /** A bare name before {@code =}. */
  Assignable assigned(String name) {
    Assignable found = declared(name, true);
    return found != null ? found : undeclared(name);
  }

  /** A bare name whose declaration is in sight. */
  @Nullable Assignable declared(String name, boolean assigned) {
    Env.Entry variable = env.variable(name);
    if (variable instanceof Env.Local local) {
      return new KotlinVariables(in).access(local, env, place);
    } else if (variable instanceof Env.Inlined inlined) {
      FunctionValue function = inlined.function();
      Supplier<Operand> made =
          () -> new KotlinLambdas(in).make(function, function.type(), inlined.bindings());
      return new Assignable(made, (value, unused) -> {}, false, function.type());
    } else if (variable instanceof Env.Backing backing) {
      Receiver self = KotlinInstances.implicit(backing.property().owner().thisType(), env);
      return field(
          backing.property(), self == null ? () -> NONE : self.value(), backing.property().type());
    }
    Receiver open = null;
    for (Receiver receiver : new SmartCasts(in).receivers(env)) {
      Assignable found = ifDeclared(receiver, name, true);
      if (found != null) {
        // In `builder.apply { amount = 1 }`, a `val amount` further out is not meant.
        return assigned && !found.isMutable() && open != null ? unseen(open, name) : found;
      }
      open =
          open == null && isOpen(receiver) && !KotlinInstances.encloses(receiver.type(), env)
              ? receiver
              : open;
    }
    KotlinImports imports = env.file().imports();
    Assignable found = topLevel(imports.facades(name), imports.original(name));
    for (JavaType owner : FunctionCandidates.importedOwners(name, env)) {
      found = found != null ? found : ifDeclared(Receiver.ofType(owner), imports.original(name));
    }
    return found;
  }

  /** It belongs to a library, or is left out of a fragment. */
  Assignable undeclared(String name) {
    for (String imported : env.file().imports().explicit(name)) {
      String owner = env.file().imports().qualified(KotlinImports.container(imported));
      if (owner != null) {
        return unseen(Receiver.ofType(JavaType.of(owner)), KotlinImports.lastPart(imported));
      }
    }
    for (Receiver receiver : env.all(Receiver.class)) {
      if (isOpen(receiver) && !Character.isUpperCase(name.charAt(0))) {
        return unseen(receiver, name);
      }
    }
    for (Receiver receiver : env.all(Receiver.class)) {
      if (KotlinInstances.encloses(receiver.type(), env) && receiver.kind() == Receiver.Kind.THIS) {
        return field(
            receiver.value(),
            new FieldRef(receiver.type().name(), name, Types.UNKNOWN),
            JavaType.UNKNOWN,
            true);
      }
    }
    return field(
        () -> NONE, new FieldRef(Types.UNKNOWN, name, Types.UNKNOWN), JavaType.UNKNOWN, true);
  }

  private boolean isOpen(Receiver receiver) {
    return receiver.kind() == Receiver.Kind.THIS && UnseenCalls.isOpen(receiver.type(), env);
  }

  Assignable on(Receiver receiver, String name) {
    Assignable found = ifDeclared(receiver, name);
    return found != null ? found : unseen(receiver, name);
  }

  @Nullable Assignable ifDeclared(Receiver receiver, String name) {
    return ifDeclared(receiver, name, false);
  }

  private @Nullable Assignable ifDeclared(Receiver receiver, String name, boolean implicit) {
    for (Receiver view : receiver.views()) {
      Assignable found = member(view, name);
      found = found != null ? found : extension(view, name, implicit);
      if (found != null) {
        return found;
      }
    }
    Receiver object =
        receiver.kind() == Receiver.Kind.TYPE
            ? new Selections(in).objectOf(receiver.type(), env, place)
            : null;
    return object == null ? null : ifDeclared(object, name, implicit);
  }

  @Nullable Assignable topLevel(List<KotlinClass> facades, String name) {
    for (KotlinClass facade : facades) {
      for (KotlinProperty property : facade.members().properties(name)) {
        if (property.getter().callee().receiver() == null
            && FunctionCandidates.isVisible(property.getter(), env)) {
          return property(
              property,
              new Candidate(property.getter().callee(), facade.thisType(), Map.of(), null, null));
        }
      }
    }
    return null;
  }

  private @Nullable Assignable member(Receiver receiver, String name) {
    JavaType type = receiver.type().boxed();
    if (type.isArray() && name.equals("size")) {
      Supplier<Operand> length =
          () ->
              new Operand(
                  code.combine(Operator.OTHER, List.of(receiver.value().getAsInt()), place),
                  JavaType.INT);
      return new Assignable(length, (value, unused) -> {}, false, JavaType.INT);
    }
    boolean ofType = receiver.kind() == Receiver.Kind.TYPE;
    for (Members.Ancestor ancestor : FunctionCandidates.ancestors(receiver, env)) {
      if (ancestor.declaration() instanceof KotlinClass declared) {
        for (KotlinProperty property : declared.members().properties(name)) {
          CallTarget getter = property.getter().callee();
          boolean isStatic =
              property.node().is(KtKind.ENUM_ENTRY) || (getter.isStatic() && !declared.isObject());
          if (getter.receiver() == null && (isStatic || !ofType)) {
            return property(
                property,
                new Candidate(
                    getter,
                    FunctionCandidates.owner(receiver, ancestor),
                    ancestor.bindings(),
                    receiver,
                    null));
          }
        }
      } else if (ancestor.declaration() != null) {
        Assignable found = ofJava(receiver, ancestor, ancestor.declaration(), name);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  /** A getter, a record's accessor, one of the JDK's such as {@code size()}, or a field. */
  private @Nullable Assignable ofJava(
      Receiver receiver, Members.Ancestor ancestor, Declaration declared, String name) {
    Declaration.Field field = declared.field(name);
    List<String> getters =
        new ArrayList<>(
            List.of(
                KotlinProperty.accessorName("get", name), "get" + name.toUpperCase(Locale.ROOT)));
    if (field != null || Set.of("size", "length", "values", "name", "ordinal").contains(name)) {
      getters.add(name);
    }
    for (String getter : receiver.kind() == Receiver.Kind.TYPE ? List.<String>of() : getters) {
      for (Declaration.Signature signature : declared.signatures(getter)) {
        if (signature.parameters().isEmpty() && !signature.isStatic()) {
          boolean mutable =
              !env.members()
                  .methods(receiver.type(), KotlinProperty.accessorName("set", name))
                  .isEmpty();
          return accessors(
              receiver, getter, name, mutable, signature.result().substitute(ancestor.bindings()));
        }
      }
    }
    if (field == null || (receiver.kind() == Receiver.Kind.TYPE && !field.isStatic())) {
      return null;
    }
    Object constant = field.constant();
    if (constant != null) {
      return constant(constant);
    }
    FieldRef reference = new FieldRef(ancestor.type().name(), name, field.type().name());
    return field(
        field.isStatic() ? () -> NONE : receiver.value(),
        reference,
        field.type().substitute(ancestor.bindings()),
        true);
  }

  private @Nullable Assignable extension(Receiver receiver, String name, boolean implicit) {
    Function<KotlinClass, List<CallTarget>> getters =
        type ->
            type.members().properties(env.file().imports().original(name)).stream()
                .map(property -> property.getter().callee())
                .toList();
    List<Candidate> candidates =
        new FunctionCandidates(in, env, place).extensions(receiver, name, getters);
    Match match =
        new Resolution(in, env, place)
            .bestExtension(candidates, receiver, name, List.of(), implicit);
    KotlinFunction getter = match == null ? null : match.candidate().callee().declared();
    KotlinProperty property = getter == null ? null : getter.property();
    return match == null || property == null ? null : property(property, match.candidate());
  }

  private Assignable property(KotlinProperty property, Candidate getter) {
    Object constant = property.constant();
    if (constant != null) {
      return constant(constant);
    }
    Receiver dispatch = getter.dispatch();
    Supplier<Assignable> stored =
        () ->
            field(
                property,
                dispatch == null ? () -> NONE : dispatch.value(),
                property.type().substitute(getter.bindings()));
    return new Assignable(
        () ->
            isDirect(property, property.getter())
                ? stored.get().read()
                : call(getter, List.of(), place),
        (value, assignment) -> {
          if (!property.isMutable() || isDirect(property, property.setter())) {
            stored.get().write(value, assignment);
          } else {
            Candidate setter =
                new Candidate(
                    property.setter().callee(),
                    getter.owner(),
                    getter.bindings(),
                    dispatch,
                    getter.extension());
            call(setter, List.of(List.of(Argument.of(value))), assignment);
          }
        },
        property.isMutable(),
        () -> property.type().substitute(getter.bindings()));
  }

  /** Whether the compiler would use the field here, and call no accessor. */
  private boolean isDirect(KotlinProperty property, KotlinFunction accessor) {
    if (property.isFieldOnly() || property.hasCode(accessor) || !property.hasField()) {
      return property.isFieldOnly();
    }
    KotlinClass holder = property.owner().holder();
    boolean inside =
        holder.isFacade()
            ? holder.file().equals(env.file())
            : KotlinInstances.encloses(holder.thisType(), env);
    return property.node().says("private") || (inside && !property.isOverridable());
  }

  private Operand call(Candidate accessor, List<List<Argument>> arguments, Place at) {
    return new ChosenCall(in, new Match(accessor, arguments, 0), List.of(), env, at).write();
  }

  /** A property's own field. */
  Assignable field(KotlinProperty property, IntSupplier object, JavaType type) {
    return field(property.isStatic() ? () -> NONE : object, property.field(), type, true);
  }

  private Assignable field(IntSupplier object, FieldRef field, JavaType type, boolean mutable) {
    return new Assignable(
        () -> new Operand(code.readField(object.getAsInt(), field, place), type),
        (value, assignment) ->
            code.writeField(object.getAsInt(), field, value.variable(), assignment),
        mutable,
        type);
  }

  private Assignable accessors(
      Receiver receiver, String getter, String name, boolean mutable, JavaType type) {
    return new Assignable(
        () -> new KotlinCalls(in, env, place).on(receiver, getter, List.of()),
        (value, assignment) ->
            new KotlinCalls(in, env, assignment)
                .on(
                    receiver,
                    KotlinProperty.accessorName("set", name),
                    List.of(Argument.of(value))),
        mutable,
        type);
  }

  private Assignable unseen(Receiver receiver, String name) {
    if (receiver.kind() != Receiver.Kind.TYPE) {
      // The catalogue lists a Java library's public field under its own name.
      JavaType listed = env.file().library().result(receiver.type(), name, 0);
      if (listed.isKnown()) {
        return field(
            receiver.value(),
            new FieldRef(receiver.type().name(), name, listed.name()),
            listed,
            true);
      }
      return accessors(
          receiver, KotlinProperty.accessorName("get", name), name, true, JavaType.UNKNOWN);
    }
    String text = env.file().index().catalogue().constant(receiver.type().name(), name);
    if (text != null) {
      return constant(text);
    }
    JavaType type = KotlinTypes.unseenResult(receiver.type(), JavaType.UNKNOWN);
    return field(() -> NONE, new FieldRef(receiver.type().name(), name, Types.UNKNOWN), type, true);
  }

  private Assignable constant(Object value) {
    return new Assignable(
        () -> in.constant(value), (given, unused) -> {}, false, JavaType.ofConstant(value));
  }
}
