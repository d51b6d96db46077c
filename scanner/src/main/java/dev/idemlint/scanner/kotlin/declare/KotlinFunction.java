package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.FrontEndLock;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A function, constructor or accessor as a JVM method. It is lowered on first use. */
public final class KotlinFunction implements MethodDef {
  /** Where its code comes from. */
  public enum Form {
    FUNCTION,
    CONSTRUCTOR,
    GETTER,
    SETTER,
    STATIC_INITIALISER,
    FORWARDER
  }

  private final KotlinClass owner;
  private final Form form;
  private final String name;
  private final KtNode node;
  private final Lazy<CallTarget> callee = new Lazy<>(this::describe);
  private final Lazy<TypeScope> scope = new Lazy<>(this::openScope);
  private final Lazy<List<Parameter>> parameters = new Lazy<>(this::listParameters);
  private final Lazy<List<Annotation>> annotations = new Lazy<>(this::readAnnotations);
  private final Lazy<Place> place = new Lazy<>(this::locate);
  private boolean generated;
  private boolean isStatic;
  private @Nullable KotlinProperty property;
  private @Nullable Forwarding forwarding;
  private boolean entered;
  private volatile Bodies.@Nullable Lowered lowered;

  private KotlinFunction(KotlinClass owner, Form form, String name, KtNode node) {
    this.owner = owner;
    this.form = form;
    this.name = name;
    this.node = node;
  }

  static KotlinFunction function(KotlinClass owner, KtNode node, boolean generated) {
    KotlinFunction function = new KotlinFunction(owner, Form.FUNCTION, node.name(), node);
    return function.settle(generated);
  }

  /** The node is absent for a constructor that is not written. */
  static KotlinFunction constructor(KotlinClass owner, KtNode node) {
    return new KotlinFunction(owner, Form.CONSTRUCTOR, CONSTRUCTOR, node);
  }

  static KotlinFunction staticInitialiser(KotlinClass owner) {
    KotlinFunction initialiser =
        new KotlinFunction(owner, Form.STATIC_INITIALISER, STATIC_INITIALISER, KtNode.ABSENT);
    initialiser.isStatic = true;
    return initialiser;
  }

  /** The node is absent for an accessor that is not written. */
  static KotlinFunction accessor(KotlinProperty property, Form form, String name, KtNode node) {
    KotlinFunction accessor = new KotlinFunction(property.owner(), form, name, node);
    accessor.property = property;
    return accessor.settle(property.isGenerated());
  }

  static KotlinFunction forwarder(
      KotlinClass owner, KtNode cause, Forwarding forwarding, boolean isStatic) {
    KotlinFunction forwarder =
        new KotlinFunction(owner, Form.FORWARDER, forwarding.target().name(), cause);
    forwarder.forwarding = forwarding;
    forwarder.isStatic = isStatic;
    return forwarder;
  }

  private KotlinFunction settle(boolean isGenerated) {
    generated = isGenerated;
    isStatic =
        owner.isFacade()
            || (generated && owner.is(Modifier.ENUM))
            || (owner.isObject()
                && (!owner.isCompanion() || owner.file().isStub())
                && isMarkedStatic());
    return this;
  }

  boolean isMarkedStatic() {
    return KotlinAnnotations.has(declaration(), "JvmStatic");
  }

  public Form form() {
    return form;
  }

  public KtNode node() {
    return node;
  }

  /** The node that has its modifiers and type parameters. */
  public KtNode declaration() {
    return property != null ? property.node() : node;
  }

  /** Its block, or the expression after {@code =}. */
  public KtNode code() {
    return node.says("=") ? node.after("=") : node.child(KtKind.BLOCK);
  }

  /** Whether its node is of a text that nobody wrote. */
  public boolean isGenerated() {
    return generated;
  }

  /** Whether its code stands at each call. */
  public boolean isInline() {
    return code().exists() && (node.says("inline") || declaration().says("inline"));
  }

  public @Nullable KotlinProperty property() {
    return property;
  }

  public @Nullable Forwarding forwarding() {
    return forwarding;
  }

  public TypeScope scope() {
    return scope.get();
  }

  private TypeScope openScope() {
    return owner.scope().withVariablesOf(declaration());
  }

  public CallTarget callee() {
    return callee.get();
  }

  private CallTarget describe() {
    if (forwarding != null) {
      CallTarget target = forwarding.target();
      return new CallTarget(
          name,
          target.typeParameters(),
          target.receiver(),
          forwarding.slots(),
          target.result(),
          isStatic,
          this);
    }
    List<CallTarget.Slot> slots = new ArrayList<>();
    for (KtNode parameter : node.child(KtKind.VALUE_PARAMETER_LIST).parts()) {
      JavaType type = scope().type(TypeScope.declaredType(parameter));
      boolean vararg = parameter.says("vararg");
      slots.add(
          new CallTarget.Slot(parameter.name(), vararg ? type.array() : type, vararg, parameter));
    }
    if (form == Form.SETTER && property != null) {
      String value = slots.isEmpty() ? "value" : slots.get(0).name();
      slots = List.of(new CallTarget.Slot(value, property.type(), false, KtNode.ABSENT));
    }
    boolean constructs = form == Form.CONSTRUCTOR;
    List<String> variables =
        constructs ? owner.typeParameters() : TypeScope.variablesOf(declaration());
    JavaType receiver = constructs ? null : scope().receiverOf(declaration());
    return new CallTarget(name, variables, receiver, slots, this::result, isStatic, this);
  }

  /** The type that is written for its result, or null where that is left to be inferred. */
  public @Nullable JavaType declaredResult() {
    KtNode written = TypeScope.declaredType(declaration());
    written = written.exists() || form != Form.GETTER ? written : node.child(KtKind.TYPE_REFERENCE);
    if (forwarding != null) {
      return forwarding.target().result().get();
    } else if (form != Form.FUNCTION && form != Form.GETTER) {
      return JavaType.VOID;
    } else if (written.exists()) {
      return scope().type(written);
    } else if (property != null && !property.takesTypeFromGetter()) {
      return property.type();
    }
    return node.says("=") || property != null ? null : JavaType.VOID;
  }

  JavaType result() {
    JavaType declared = declaredResult();
    if (declared != null) {
      return declared;
    }
    Bodies.Lowered code = lowered();
    return code == null ? JavaType.UNKNOWN : code.result();
  }

  Declaration.Signature signature() {
    return new Declaration.Signature(
        callee().typeParameters(), callee().inputs(), result(), isStatic, is(Modifier.VARARGS));
  }

  /** Null too while it is being lowered, as when a recursive function's type is asked for. */
  private Bodies.@Nullable Lowered lowered() {
    Bodies.Lowered known = lowered;
    return known != null || is(Modifier.ABSTRACT)
        ? known
        : FrontEndLock.<Bodies.@Nullable Lowered>holding(this::lower);
  }

  private Bodies.@Nullable Lowered lower() {
    if (!entered) {
      entered = true;
      Supplier<Optional<Bodies.Lowered>> lowering = () -> Optional.of(owner.bodies().lower(this));
      lowered = owner.file().attempt(lowering, Optional.empty()).orElse(null);
    }
    return lowered;
  }

  @Override
  public KotlinClass owner() {
    return owner;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Place place() {
    return place.get();
  }

  private Place locate() {
    boolean named = !generated && declaration().exists() && !node.is(KtKind.PRIMARY_CONSTRUCTOR);
    return named ? owner.file().placeOfName(declaration()) : owner.place();
  }

  @Override
  public Set<Modifier> modifiers() {
    Set<Modifier> all = EnumSet.allOf(Modifier.class);
    all.removeIf(modifier -> !is(modifier));
    return all;
  }

  @Override
  public boolean is(Modifier modifier) {
    return switch (modifier) {
      case STATIC -> isStatic;
      case PRIVATE -> node.says("private") || declaration().says("private");
      case FINAL -> owner.is(Modifier.FINAL) && form != Form.CONSTRUCTOR;
      case ABSTRACT ->
          !code().exists() && (property != null ? property.isAbstract() : form == Form.FUNCTION);
      case VARARGS -> {
        List<CallTarget.Slot> slots = callee().slots();
        yield !slots.isEmpty() && slots.get(slots.size() - 1).isVararg();
      }
      case FORWARDER -> form == Form.FORWARDER;
      default -> false;
    };
  }

  @Override
  public List<Annotation> annotations() {
    return annotations.get();
  }

  private List<Annotation> readAnnotations() {
    List<Annotation> all = new ArrayList<>();
    if (form != Form.FORWARDER) {
      all.addAll(KotlinAnnotations.of(node, scope(), ""));
    }
    if (property != null) {
      all.addAll(
          KotlinAnnotations.of(property.node(), scope(), form == Form.GETTER ? "get" : "set"));
    }
    return all;
  }

  @Override
  public List<Parameter> parameters() {
    return parameters.get();
  }

  private List<Parameter> listParameters() {
    List<Parameter> all = new ArrayList<>();
    JavaType receiver = callee().receiver();
    if (receiver != null) {
      all.add(new Parameter("this", KotlinTypes.erasure(receiver), List.of()));
    }
    for (CallTarget.Slot slot : callee().slots()) {
      List<Annotation> own =
          forwarding != null
              ? List.of()
              : KotlinAnnotations.ofVariable(slot.node(), scope(), "", "param");
      all.add(new Parameter(slot.name(), KotlinTypes.erasure(slot.type()), own));
    }
    return all;
  }

  @Override
  public String returnType() {
    return KotlinTypes.resultErasure(FrontEndLock.holding(this::result));
  }

  @Override
  public @Nullable Body body() {
    Bodies.Lowered code = lowered();
    return code == null ? null : code.body();
  }

  @Override
  public String toString() {
    return owner.name() + "." + name;
  }
}
