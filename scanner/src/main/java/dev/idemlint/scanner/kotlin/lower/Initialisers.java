package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.kotlin.declare.TypeScope;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the code that the compiler puts into constructors and static initialisers. */
final class Initialisers {
  private final KotlinLowering in;
  private final BodyBuilder code;
  private final KotlinClass type;
  private final int self;

  /** There is no {@code self} for a facade. */
  Initialisers(KotlinLowering in, KotlinClass type, int self) {
    this.in = in;
    this.code = in.code;
    this.type = type;
    this.self = self;
  }

  static void writeStatic(KotlinLowering in, KotlinClass type) {
    if (type.isFacade()) {
      new Initialisers(in, type, NONE).runMembers(new Env(type.scope()));
      return;
    }
    new Initialisers(in, type, NONE).makeEnumEntries();
    KotlinClass object = type.isObject() ? type : type.companion();
    if (object != null) {
      Place place = object.place();
      int instance = in.code.allocate(object.name(), place);
      in.code.initialise(instance, object.name(), List.of(), List.of(), place);
      in.code.writeField(NONE, object.instance(), instance, place);
      new Initialisers(in, object, instance)
          .runMembers(new KotlinInstances(in).inside(object, () -> instance, place));
    }
  }

  /** The parameters are in sight. */
  void construct(KotlinFunction constructor, Env env) {
    KtNode delegation = constructor.node().child(KtKind.CONSTRUCTOR_DELEGATION_CALL);
    if (delegation.child(KtKind.CONSTRUCTOR_DELEGATION_REFERENCE).reads("this")) {
      callConstructor(type.thisType(), delegation, env);
    } else {
      KtNode superCall = delegation;
      for (KtNode entry : type.supertypeEntries()) {
        superCall = entry.is(KtKind.SUPER_TYPE_CALL_ENTRY) ? entry : superCall;
      }
      boolean called =
          superCall.child(KtKind.VALUE_ARGUMENT_LIST).exists() || type.node().is(KtKind.ENUM_ENTRY);
      if (called && !type.directSupertypes().isEmpty()) {
        callConstructor(type.directSupertypes().get(0), superCall, env);
      }
      storeDelegates(env);
      if (!type.isObject()) {
        // Only a primary constructor's parameters are in sight of the initialisers.
        runMembers(
            delegation.exists()
                ? new KotlinInstances(in).inside(type, () -> self, type.place())
                : env);
      }
    }
    in.lower(constructor.node().child(KtKind.BLOCK), env, JavaType.VOID);
  }

  /** Lowers a property's initialiser or delegate, in a body that is thrown away, for its type. */
  JavaType tryOut(KotlinProperty property) {
    Env env = new KotlinInstances(in).inside(type, () -> self, type.place());
    for (KotlinFunction constructor : type.members().functions(MethodDef.CONSTRUCTOR)) {
      if (constructor.node().is(KtKind.PRIMARY_CONSTRUCTOR)) {
        for (CallTarget.Slot slot : constructor.callee().slots()) {
          env = env.with(in.parameter(slot.name(), in.unknown(type.place()).as(slot.type())));
        }
      }
    }
    return in.value(initialValue(property), env).type();
  }

  private static KtNode initialValue(KotlinProperty property) {
    return property.delegate().exists() ? property.delegate() : property.initialiser();
  }

  private void callConstructor(JavaType called, KtNode written, Env env) {
    Place place = written.exists() ? env.place(written) : type.place();
    new KotlinCalls(in, env, place).initialise(self, called, Argument.allOf(written, "", env, in));
  }

  private void storeDelegates(Env env) {
    for (KtNode entry : type.supertypeEntries()) {
      if (entry.is(KtKind.DELEGATED_SUPER_TYPE_ENTRY)) {
        int value = in.value(entry.after("by"), env).variable();
        code.writeField(self, type.members().delegate(entry), value, env.place(entry));
      }
    }
  }

  /** Runs the initialisers and {@code init} blocks, in the order in which they are written. */
  private void runMembers(Env env) {
    Map<KtNode, KotlinProperty> properties = new HashMap<>();
    for (KotlinProperty property : type.members().properties()) {
      properties.put(property.node(), property);
      if (property.node().is(KtKind.VALUE_PARAMETER)
          && env.variable(property.name()) instanceof Env.Local given) {
        store(property, given.value());
      }
    }
    for (KtNode member : type.body()) {
      KotlinProperty property = properties.get(member);
      if (member.is(KtKind.CLASS_INITIALIZER)) {
        in.lower(member.child(KtKind.BLOCK), env, JavaType.VOID);
      } else if (property != null
          && initialValue(property).exists()
          && property.constant() == null) {
        code.at(env.place(member));
        JavaType wanted =
            property.delegate().exists()
                ? JavaType.UNKNOWN
                : env.type(TypeScope.declaredType(member));
        store(property, in.value(initialValue(property), env, wanted));
      }
    }
  }

  private void store(KotlinProperty property, Operand value) {
    Place place = type.file().placeOfName(property.node());
    code.writeField(property.isStatic() ? NONE : self, property.field(), value.variable(), place);
  }

  private void makeEnumEntries() {
    Env env = new KotlinInstances(in).inside(type, null, type.place());
    for (KotlinProperty entry : type.members().properties()) {
      if (entry.node().is(KtKind.ENUM_ENTRY)) {
        KotlinClass own = type.nested(entry.name());
        KtNode arguments =
            own != null ? KtNode.ABSENT : entry.node().child(KtKind.INITIALIZER_LIST).part(0);
        KotlinCalls calls = new KotlinCalls(in, env, env.place(entry.node()));
        store(
            entry,
            calls.create(
                (own != null ? own : type).thisType(),
                Argument.allOf(arguments, "", env, in),
                null));
      }
    }
  }
}
