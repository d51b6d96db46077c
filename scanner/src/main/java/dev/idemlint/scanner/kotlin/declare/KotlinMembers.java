package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.Captures;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The members of one class: those that are written, and those that the compiler would add. */
public final class KotlinMembers {
  private final KotlinClass owner;
  private final List<KotlinProperty> properties = new ArrayList<>();
  private final List<KotlinFunction> functions = new ArrayList<>();
  private final List<KotlinFunction> constructors = new ArrayList<>(1);
  private final Map<String, List<KotlinFunction>> functionsByName = new HashMap<>();
  private final Map<String, List<KotlinProperty>> propertiesByName = new HashMap<>();
  private final Map<String, List<KotlinFunction>> methodsByName = new HashMap<>();
  private final KotlinFunction staticInitialiser;
  private final Lazy<List<KotlinFunction>> methods = new Lazy<>(this::listMethods);

  KotlinMembers(KotlinClass owner) {
    this.owner = owner;
    this.staticInitialiser = KotlinFunction.staticInitialiser(owner);
    KtNode primary = owner.node().child(KtKind.PRIMARY_CONSTRUCTOR);
    for (KtNode parameter : primary.child(KtKind.VALUE_PARAMETER_LIST).parts()) {
      if (parameter.says("val") || parameter.says("var")) {
        add(new KotlinProperty(owner, parameter, false));
      }
    }
    for (KtNode member : owner.body()) {
      declare(member, false);
    }
    boolean hasInstances = !owner.isFacade() && !owner.node().says("interface");
    if (hasInstances && (primary.exists() || constructors.isEmpty())) {
      constructors.add(0, KotlinFunction.constructor(owner, primary));
    }
    for (KtNode member : GeneratedKotlin.membersOf(owner, properties, functionsByName.keySet())) {
      declare(member, true);
    }
  }

  private void declare(KtNode member, boolean generated) {
    if (member.says("expect")) {
      return;
    }
    switch (member.kind()) {
      case FUN -> {
        KotlinFunction function = KotlinFunction.function(owner, member, generated);
        functions.add(function);
        functionsByName.computeIfAbsent(member.name(), unused -> new ArrayList<>(1)).add(function);
      }
      case PROPERTY, ENUM_ENTRY -> add(new KotlinProperty(owner, member, generated));
      case SECONDARY_CONSTRUCTOR -> constructors.add(KotlinFunction.constructor(owner, member));
      default -> {}
    }
  }

  private void add(KotlinProperty property) {
    if (!property.name().isEmpty()) {
      properties.add(property);
      propertiesByName.computeIfAbsent(property.name(), unused -> new ArrayList<>(1)).add(property);
    }
  }

  public List<KotlinFunction> functions() {
    return functions;
  }

  public List<KotlinFunction> functions(String name) {
    return name.equals(MethodDef.CONSTRUCTOR)
        ? constructors
        : functionsByName.getOrDefault(name, List.of());
  }

  public List<KotlinProperty> properties() {
    return properties;
  }

  /** Extensions may share a name. */
  public List<KotlinProperty> properties(String name) {
    return propertiesByName.getOrDefault(name, List.of());
  }

  public KotlinFunction staticInitialiser() {
    return staticInitialiser;
  }

  /** The properties whose fields are in this class, which its companion's are too. */
  List<KotlinProperty> storedProperties() {
    List<KotlinProperty> all = new ArrayList<>();
    KotlinClass companion = owner.companion();
    if (!owner.isCompanion()) {
      all.addAll(properties);
    }
    if (companion != null) {
      all.addAll(companion.members().properties);
    }
    all.removeIf(property -> !property.hasField());
    return all;
  }

  @Nullable KotlinProperty storedIn(String field) {
    String name = field.replace("$delegate", "");
    KotlinClass companion = owner.companion();
    List<KotlinProperty> named =
        new ArrayList<>(owner.isCompanion() ? List.of() : properties(name));
    if (companion != null) {
      named.addAll(companion.members().properties(name));
    }
    named.removeIf(property -> !property.hasField() || !property.fieldName().equals(field));
    return named.isEmpty() ? null : named.get(0);
  }

  /** The fields of no property: an object's instance, delegates, and what is captured. */
  List<FieldDef> impliedFields() {
    List<FieldDef> all = new ArrayList<>();
    KotlinClass object = owner.isObject() && !owner.isCompanion() ? owner : owner.companion();
    if (object != null) {
      Set<Modifier> constant = Set.of(Modifier.STATIC, Modifier.FINAL);
      all.add(new FieldDef(object.instance().name(), object.name(), constant, List.of(), null));
    }
    for (KtNode entry : owner.supertypeEntries()) {
      if (entry.is(KtKind.DELEGATED_SUPER_TYPE_ENTRY)) {
        all.add(Captures.declaration(delegate(entry)));
      }
    }
    FieldRef outerInstance = owner.outerInstance();
    if (outerInstance != null) {
      all.add(Captures.declaration(outerInstance));
    }
    Captures captures = owner.captures();
    all.addAll(captures == null ? List.of() : captures.fields());
    return all;
  }

  /** The field for what follows {@code by} in the list of supertypes. */
  public FieldRef delegate(KtNode entry) {
    String name = "$$delegate_" + owner.supertypeEntries().indexOf(entry);
    return new FieldRef(owner.name(), name, owner.scope().type(entry.part(0)).name());
  }

  /** All that the class file would have. */
  public List<KotlinFunction> methods() {
    return methods.get();
  }

  List<KotlinFunction> methods(String name) {
    if (methodsByName.isEmpty()) {
      for (KotlinFunction method : methods()) {
        methodsByName.computeIfAbsent(method.name(), unused -> new ArrayList<>(1)).add(method);
      }
    }
    return methodsByName.getOrDefault(name, List.of());
  }

  private List<KotlinFunction> listMethods() {
    List<KotlinFunction> all = new ArrayList<>(functions);
    for (KotlinProperty property : properties) {
      all.addAll(property.accessors());
    }
    if (!owner.node().says("annotation")) {
      all.addAll(constructors);
    }
    boolean hasStatics =
        owner.isObject()
            ? !owner.isCompanion()
            : owner.companion() != null
                || owner.is(Modifier.ENUM)
                || (owner.isFacade() && !properties.isEmpty());
    if (hasStatics) {
      all.add(staticInitialiser);
    }
    all.addAll(owner.file().attempt(() -> Forwarding.methodsOf(owner, all), List.of()));
    return all;
  }
}
