package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A property or an enum entry, with the field and the accessors that it comes to. */
public final class KotlinProperty {
  private final KotlinClass owner;
  private final KtNode node;
  private final boolean generated;
  private final Lazy<KotlinFunction> getter = new Lazy<>(this::declareGetter);
  private final Lazy<KotlinFunction> setter = new Lazy<>(this::declareSetter);
  private final Lazy<FieldDef> definition = new Lazy<>(this::define);
  private final Lazy<Boolean> hasField = new Lazy<>(this::needsField);
  private @Nullable JavaType type;
  private @Nullable JavaType delegateType;
  private boolean folded;
  private @Nullable Object constant;

  KotlinProperty(KotlinClass owner, KtNode node, boolean generated) {
    this.owner = owner;
    this.node = node;
    this.generated = generated;
  }

  /** The name of the getter ({@code get}) or setter ({@code set}) for a property's name. */
  public static String accessorName(String verb, String property) {
    boolean asks =
        property.length() > 2
            && property.startsWith("is")
            && !Character.isLowerCase(property.charAt(2));
    if (asks) {
      return verb.equals("get") ? property : verb + property.substring(2);
    }
    return property.isEmpty()
        ? verb
        : verb + Character.toUpperCase(property.charAt(0)) + property.substring(1);
  }

  public KotlinClass owner() {
    return owner;
  }

  public KtNode node() {
    return node;
  }

  public String name() {
    return node.name();
  }

  boolean isGenerated() {
    return generated;
  }

  public boolean isMutable() {
    return node.says("var");
  }

  public boolean isStatic() {
    return owner.isFacade() || owner.isObject() || node.is(KtKind.ENUM_ENTRY);
  }

  boolean isAbstract() {
    return node.says("abstract")
        || owner.is(Modifier.INTERFACE)
        || (owner.file().isStub() && !isFieldOnly());
  }

  /** Whether a subclass may give it other accessors. */
  public boolean isOverridable() {
    return isAbstract()
        || node.says("open")
        || (node.says("override") && !owner.is(Modifier.FINAL));
  }

  /** The expression after {@code by}. */
  public KtNode delegate() {
    return node.child(KtKind.PROPERTY_DELEGATE).part(0);
  }

  /** The expression after {@code =}; a parameter's default is none. */
  public KtNode initialiser() {
    return node.is(KtKind.PROPERTY) ? node.after("=") : KtNode.ABSENT;
  }

  public KotlinFunction getter() {
    return getter.get();
  }

  public KotlinFunction setter() {
    return setter.get();
  }

  private KotlinFunction declareGetter() {
    return KotlinFunction.accessor(
        this, KotlinFunction.Form.GETTER, accessorName("get", name()), written("get"));
  }

  private KotlinFunction declareSetter() {
    return KotlinFunction.accessor(
        this, KotlinFunction.Form.SETTER, accessorName("set", name()), written("set"));
  }

  private KtNode written(String verb) {
    for (KtNode accessor : node.children(KtKind.PROPERTY_ACCESSOR)) {
      if (accessor.says(verb)) {
        return accessor;
      }
    }
    return KtNode.ABSENT;
  }

  /** Whether reading or writing it runs code of its own. */
  public boolean hasCode(KotlinFunction accessor) {
    return delegate().exists() || accessor.code().exists();
  }

  /** Whether code outside its class uses the field too. */
  public boolean isFieldOnly() {
    return node.is(KtKind.ENUM_ENTRY)
        || node.says("const")
        || KotlinAnnotations.has(node, "JvmField")
        || (owner.file().isStub() && owner.node().says("data"));
  }

  public List<KotlinFunction> accessors() {
    List<KotlinFunction> all = new ArrayList<>(List.of(getter()));
    if (isMutable()) {
      all.add(setter());
    }
    all.removeIf(accessor -> isFieldOnly() || (node.says("private") && !hasCode(accessor)));
    return all;
  }

  public boolean hasField() {
    return hasField.get();
  }

  private boolean needsField() {
    if (isAbstract()) {
      return false;
    }
    return initialiser().exists()
        || !getter().code().exists()
        || (isMutable() && !written("set").exists())
        || node.text().matches("(?s).*\\bfield\\b.*");
  }

  public String fieldName() {
    return delegate().exists() ? name() + "$delegate" : name();
  }

  public FieldRef field() {
    String fieldType = delegate().exists() ? Types.OBJECT : KotlinTypes.erasure(type());
    return new FieldRef(owner.holder().name(), fieldName(), isLazy() ? "kotlin.Lazy" : fieldType);
  }

  private boolean isLazy() {
    return delegate().is(KtKind.CALL_EXPRESSION) && delegate().part(0).name().equals("lazy");
  }

  boolean takesTypeFromGetter() {
    return delegate().exists() || (!initialiser().exists() && getter().code().exists());
  }

  public JavaType type() {
    if (type == null) {
      // Stands in while the initialiser is read, which may lead back here.
      type = JavaType.UNKNOWN;
      type = owner.file().attempt(this::findType, JavaType.UNKNOWN);
    }
    return type;
  }

  /** The type of what its field holds. */
  public JavaType storedType() {
    if (!delegate().exists()) {
      return type();
    } else if (delegateType == null) {
      delegateType = JavaType.UNKNOWN;
      delegateType = owner.file().attempt(() -> owner.bodies().infer(this), JavaType.UNKNOWN);
    }
    return delegateType;
  }

  private JavaType findType() {
    KtNode written = TypeScope.declaredType(node);
    if (written.exists()) {
      JavaType declared = getter().scope().type(written);
      return node.says("vararg") ? declared.array() : declared;
    } else if (node.is(KtKind.ENUM_ENTRY)) {
      return owner.thisType();
    } else if (takesTypeFromGetter()) {
      return getter().result();
    }
    Object value = constant();
    return value != null ? JavaType.ofConstant(value) : owner.bodies().infer(this);
  }

  /** Its value, if it is a compile-time constant. */
  public @Nullable Object constant() {
    if (!folded && node.says("const")) {
      // Set first, because constants may refer to each other in a circle.
      folded = true;
      constant = KotlinConstants.fold(initialiser(), owner.scope());
    }
    return constant;
  }

  FieldDef definition() {
    return definition.get();
  }

  private FieldDef define() {
    Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
    if (isStatic()) {
      modifiers.add(Modifier.STATIC);
    }
    if (!isFieldOnly() && !node.says("lateinit") && !owner.isCompanion()) {
      modifiers.add(Modifier.PRIVATE);
    }
    if (!isMutable() || delegate().exists()) {
      modifiers.add(Modifier.FINAL);
    }
    List<Annotation> annotations =
        KotlinAnnotations.ofVariable(node, owner.scope(), "", "field", "delegate");
    return new FieldDef(
        fieldName(), field().type(), modifiers, annotations, BodyBuilder.widen(constant()));
  }
}
