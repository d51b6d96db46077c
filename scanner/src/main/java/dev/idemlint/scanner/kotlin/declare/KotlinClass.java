package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.Captures;
import dev.idemlint.core.build.FrontEndLock;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class, interface, object or enum entry with a body, or the facade of a file. */
public final class KotlinClass implements ClassDef, Declaration {
  private final String name;
  private final KtNode node;
  private final TypeScope around;
  private final Bodies bodies;
  private final @Nullable Captures captures;
  private final Lazy<KotlinMembers> members = new Lazy<>(() -> new KotlinMembers(this));
  private final Lazy<Map<String, KotlinClass>> nestedClasses = new Lazy<>(this::declareNested);
  private final Lazy<List<Annotation>> annotations = new Lazy<>(this::readAnnotations);
  private final Lazy<List<FieldDef>> fields = new Lazy<>(this::listFields);
  private final Map<String, Optional<String>> visibleTypes = new HashMap<>();
  private @Nullable KotlinClass companion;
  private @Nullable TypeScope scope;
  private @Nullable List<JavaType> supertypes;

  /**
   * Declares a class. A local function is the one method of a class of its own.
   *
   * @param captures null unless the class is declared inside a body
   */
  public KotlinClass(
      String name, KtNode node, TypeScope around, Bodies bodies, @Nullable Captures captures) {
    this.name = name;
    this.node = node;
    this.around = around;
    this.bodies = bodies;
    this.captures = captures;
  }

  public static boolean isDeclaredBy(KtNode node) {
    return node.is(KtKind.CLASS) || node.is(KtKind.OBJECT_DECLARATION);
  }

  public KtNode node() {
    return node;
  }

  public KotlinFile file() {
    return around.file();
  }

  Bodies bodies() {
    return bodies;
  }

  public @Nullable Captures captures() {
    return captures;
  }

  public KotlinMembers members() {
    return members.get();
  }

  public @Nullable KotlinClass outer() {
    return around.owner();
  }

  public boolean isFacade() {
    return node.equals(file().root());
  }

  /** Whether it has one instance, and keeps its properties in static fields. */
  public boolean isObject() {
    return node.is(KtKind.OBJECT_DECLARATION) && captures == null;
  }

  public boolean isCompanion() {
    return node.says("companion");
  }

  /** The declarations in its braces. */
  public List<KtNode> body() {
    if (node.is(KtKind.FUN)) {
      return List.of(node);
    }
    return (isFacade() ? node : node.child(KtKind.CLASS_BODY)).parts();
  }

  /** The entries after its colon, or an enum entry's arguments. */
  public List<KtNode> supertypeEntries() {
    boolean entry = node.is(KtKind.ENUM_ENTRY);
    return node.child(entry ? KtKind.INITIALIZER_LIST : KtKind.SUPER_TYPE_LIST).parts();
  }

  public TypeScope scope() {
    if (scope == null) {
      scope = isFacade() ? around : around.withVariablesOf(node).inside(this);
    }
    return scope;
  }

  public JavaType thisType() {
    List<JavaType> arguments = new ArrayList<>();
    for (String variable : typeParameters()) {
      arguments.add(scope().named(variable, List.of()));
    }
    return JavaType.of(name).with(arguments);
  }

  /** The static field that holds an object. */
  public FieldRef instance() {
    KotlinClass outer = outer();
    return isCompanion() && outer != null
        ? new FieldRef(outer.name, Types.simpleName(name), name)
        : new FieldRef(name, "INSTANCE", name);
  }

  /** The class that has the fields of its properties, and initialises them if they are static. */
  public KotlinClass holder() {
    KotlinClass outer = outer();
    return isCompanion() && outer != null ? outer : this;
  }

  /** The field for the enclosing instance, if this is an inner class. */
  public @Nullable FieldRef outerInstance() {
    KotlinClass outer = outer();
    return outer != null && node.says("inner") ? Captures.outerInstance(name, outer.name) : null;
  }

  public List<KotlinClass> nestedClasses() {
    return List.copyOf(nestedClasses.get().values());
  }

  private Map<String, KotlinClass> declareNested() {
    Map<String, KotlinClass> all = new LinkedHashMap<>();
    for (KtNode member : body()) {
      boolean entry = member.is(KtKind.ENUM_ENTRY) && member.child(KtKind.CLASS_BODY).exists();
      if (entry || (isDeclaredBy(member) && !isFacade())) {
        String simple = member.name().isEmpty() ? "Companion" : member.name();
        KotlinClass type =
            new KotlinClass(name + "$" + simple, member, scope(), file().index().bodies(), null);
        all.putIfAbsent(simple, type);
        companion = type.isCompanion() ? type : companion;
      }
    }
    return all;
  }

  public @Nullable KotlinClass nested(String simpleName) {
    return nestedClasses.get().get(simpleName);
  }

  public @Nullable KotlinClass companion() {
    return nestedClasses.get().isEmpty() ? null : companion;
  }

  /** The binary name of a member type that it or its companion declares, or that it inherits. */
  @Nullable String visibleMemberType(String simpleName) {
    Optional<String> known = visibleTypes.get(simpleName);
    if (known == null) {
      KotlinClass companion = companion();
      boolean inCompanion = companion != null && companion.hasMemberType(simpleName);
      String owner = companion != null && inCompanion ? companion.name : name;
      known = Optional.ofNullable(file().members().memberType(owner, simpleName));
      visibleTypes.put(simpleName, known);
    }
    return known.orElse(null);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Place place() {
    return file().placeOfName(node);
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
      case STATIC -> outer() != null && captures == null && !node.says("inner");
      case PRIVATE -> node.says("private");
      // A compiler plugin opens annotated classes, such as beans and entities.
      case FINAL ->
          !is(Modifier.ABSTRACT)
              && !is(Modifier.ENUM)
              && !node.says("open")
              && !KotlinAnnotations.anyOn(node);
      case ABSTRACT -> node.says("abstract") || node.says("sealed") || is(Modifier.INTERFACE);
      case INTERFACE -> node.says("interface") || node.says("annotation");
      case ENUM -> node.says("enum");
      // A local function is called like any other, as it is when compiled.
      case LOCAL -> captures != null && !node.is(KtKind.FUN);
      default -> false;
    };
  }

  @Override
  public List<String> supertypes() {
    return JavaType.names(FrontEndLock.holding(this::directSupertypes));
  }

  @Override
  public List<JavaType> directSupertypes() {
    if (supertypes == null) {
      // Stands in while they are resolved, which may lead back here.
      supertypes = List.of();
      supertypes = file().attempt(this::resolveSupertypes, List.of());
    }
    return supertypes;
  }

  private List<JavaType> resolveSupertypes() {
    KotlinClass outer = outer();
    if (node.is(KtKind.ENUM_ENTRY) && outer != null) {
      return List.of(outer.thisType());
    }
    List<JavaType> all = new ArrayList<>();
    if (is(Modifier.ENUM)) {
      all.add(JavaType.of("java.lang.Enum"));
    }
    TypeScope header = around.withVariablesOf(node);
    for (KtNode entry : supertypeEntries()) {
      JavaType type = header.type(entry.part(0));
      if (KotlinTypes.isTelling(type)) {
        all.add(entry.is(KtKind.SUPER_TYPE_CALL_ENTRY) ? 0 : all.size(), type);
      }
    }
    return all;
  }

  @Override
  public List<Annotation> annotations() {
    return annotations.get();
  }

  private List<Annotation> readAnnotations() {
    return node.is(KtKind.FUN) ? List.of() : KotlinAnnotations.of(node, scope(), "");
  }

  @Override
  public List<FieldDef> fields() {
    return fields.get();
  }

  private List<FieldDef> listFields() {
    List<FieldDef> all = members().impliedFields();
    members().storedProperties().forEach(property -> all.add(property.definition()));
    return List.copyOf(all);
  }

  @Override
  public @Nullable FieldDef fieldNamed(String fieldName) {
    return FrontEndLock.<@Nullable FieldDef>holding(() -> define(fieldName));
  }

  private @Nullable FieldDef define(String fieldName) {
    KotlinProperty property = members().storedIn(fieldName);
    return property != null
        ? property.definition()
        : FieldDef.named(members().impliedFields(), fieldName);
  }

  @Override
  public List<MethodDef> methods() {
    return Collections.unmodifiableList(
        FrontEndLock.<List<KotlinFunction>>holding(() -> members().methods()));
  }

  @Override
  public List<String> typeParameters() {
    return node.is(KtKind.FUN) ? List.of() : TypeScope.variablesOf(node);
  }

  @Override
  public List<Signature> signatures(String method) {
    List<Signature> all = new ArrayList<>(1);
    members().methods(method).forEach(function -> all.add(function.signature()));
    return all;
  }

  @Override
  public List<String> abstractMethods() {
    List<String> names = new ArrayList<>();
    if (node.says("interface") && (node.says("fun") || !file().isStub())) {
      for (KotlinFunction function : members().functions()) {
        if (function.is(Modifier.ABSTRACT)) {
          names.add(function.name());
        }
      }
    }
    return names;
  }

  @Override
  public @Nullable Field field(String fieldName) {
    KotlinProperty property = members().storedIn(fieldName);
    if (property != null) {
      return new Field(property.type(), property.isStatic(), property.constant());
    }
    FieldDef implied = FieldDef.named(members().impliedFields(), fieldName);
    return implied == null
        ? null
        : new Field(
            JavaType.of(implied.type()), implied.modifiers().contains(Modifier.STATIC), null);
  }

  @Override
  public boolean hasMemberType(String simpleName) {
    KotlinClass type = nested(simpleName);
    return type != null && !type.node.is(KtKind.ENUM_ENTRY);
  }

  @Override
  public boolean isOfProject() {
    return !file().isStub();
  }

  @Override
  public String toString() {
    return name;
  }
}
