package dev.idemlint.scanner.source.declare;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.Captures;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.scanner.source.lombok.Lombok;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The members of one class: those that are written, and those that a compiler would add. */
public final class ClassBody {
  private final SourceClass owner;
  private final Map<Member, List<SourceField>> declaredFields = new HashMap<>();
  private final Map<Member, SourceMethod> declaredMethods = new HashMap<>();
  private final Map<String, List<SourceMethod>> overloads = new HashMap<>();
  private final Map<String, Optional<SourceField>> namedFields = new HashMap<>();
  private @Nullable List<SourceClass> memberClasses;
  private @Nullable List<SourceClass> generatedClasses;
  private @Nullable Generated generated;
  private @Nullable Lombok lombok;
  private @Nullable Map<String, List<Member>> byMethodName;
  private @Nullable List<SourceMethod> methods;

  ClassBody(SourceClass owner) {
    this.owner = owner;
  }

  public Lombok lombok() {
    if (lombok == null) {
      lombok = new Lombok(owner);
    }
    return lombok;
  }

  /** The written members and then the generated ones. */
  public List<Member> members() {
    List<Member> all = new ArrayList<>(owner.outline().members());
    all.addAll(generated().members());
    return all;
  }

  public List<SourceClass> memberClasses() {
    if (memberClasses == null) {
      memberClasses = classes(owner.outline().types());
    }
    return memberClasses;
  }

  public List<SourceClass> generatedClasses() {
    if (generatedClasses == null) {
      generatedClasses = classes(generated().types());
    }
    return generatedClasses;
  }

  @Nullable SourceClass memberClass(String simpleName) {
    SourceClass written = named(memberClasses(), simpleName);
    return written == null && lombok().mayGenerateClass(simpleName)
        ? named(generatedClasses(), simpleName)
        : written;
  }

  public List<SourceField> fields() {
    List<SourceField> all = new ArrayList<>();
    for (Member member : members()) {
      all.addAll(fields(member));
    }
    return all;
  }

  /** The fields that one member declares. */
  public List<SourceField> fields(Member member) {
    if (!member.isField()) {
      return List.of();
    }
    List<SourceField> fields = declaredFields.get(member);
    if (fields == null) {
      fields = owner.file().attempt(() -> SourceField.parse(owner, member), List.of());
      declaredFields.put(member, fields);
    }
    return fields;
  }

  public @Nullable SourceField field(String name) {
    Optional<SourceField> known = namedFields.get(name);
    if (known == null) {
      SourceField written = field(owner.outline().members(), name);
      known = Optional.ofNullable(written != null ? written : field(generated().members(), name));
      namedFields.put(name, known);
    }
    return known.orElse(null);
  }

  public List<SourceMethod> methods() {
    if (methods == null) {
      List<SourceMethod> all = new ArrayList<>();
      for (String name : byMethodName().keySet()) {
        all.addAll(methods(name));
      }
      methods = all;
    }
    return methods;
  }

  public List<SourceMethod> methods(String name) {
    List<SourceMethod> all = overloads.get(name);
    if (all == null) {
      all = new ArrayList<>(1);
      for (Member member : byMethodName().getOrDefault(name, List.of())) {
        SourceMethod method = method(member);
        if (!member.source().isGenerated() || !isReplaced(method, all)) {
          all.add(method);
        }
      }
      overloads.put(name, all);
    }
    return all;
  }

  /** The methods in which a member's code runs. */
  public List<SourceMethod> methodsRunning(Member member) {
    if (member.isCallable()) {
      SourceMethod method = method(member);
      boolean exists = !member.source().isGenerated() || methods(method.name()).contains(method);
      return exists ? List.of(method) : List.of();
    } else if (!member.hasCode() && member.kind() != Member.Kind.ENUM_CONSTANT) {
      return List.of();
    }
    List<SourceMethod> builderDefault = methods(Lombok.DEFAULT + member.name());
    if (!builderDefault.isEmpty()) {
      return builderDefault;
    }
    return methods(isStatic(member) ? MethodDef.STATIC_INITIALISER : MethodDef.CONSTRUCTOR);
  }

  public boolean isStatic(Member member) {
    return member.says("static")
        || (member.isField() && owner.is(Modifier.INTERFACE))
        || (member.kind() != Member.Kind.CONSTRUCTOR && lombok().isUtilityClass());
  }

  private SourceMethod method(Member member) {
    SourceMethod method = declaredMethods.get(member);
    if (method == null) {
      method = new SourceMethod(owner, member);
      declaredMethods.put(member, method);
    }
    return method;
  }

  private Generated generated() {
    if (generated == null) {
      generated = new Generated(owner.outline());
      generated = owner.file().attempt(() -> ImplicitMembers.of(owner), generated);
    }
    return generated;
  }

  private Map<String, List<Member>> byMethodName() {
    if (byMethodName == null) {
      Map<String, List<Member>> all = new LinkedHashMap<>();
      for (Member member : members()) {
        boolean staticInitialiser =
            member.kind() == Member.Kind.INITIALISER && member.source().isGenerated();
        if (member.isCallable() || staticInitialiser) {
          String name = SourceMethod.nameOf(member);
          all.putIfAbsent(name, new ArrayList<>(1));
          all.get(name).add(member);
        }
      }
      byMethodName = all;
    }
    return byMethodName;
  }

  private boolean isReplaced(SourceMethod generated, List<SourceMethod> earlier) {
    for (SourceMethod other : earlier) {
      if (generated.member().hasParameters() != other.member().hasParameters()
          && !owner.is(Modifier.RECORD)) {
        continue;
      }
      List<String> mine = JavaType.names(generated.header().signature().parameters());
      List<String> theirs = JavaType.names(other.header().signature().parameters());
      if (generated.name().equals(MethodDef.CONSTRUCTOR)
          ? mine.equals(theirs)
          : mine.size() == theirs.size()) {
        return true;
      }
    }
    return false;
  }

  private @Nullable SourceField field(List<Member> members, String name) {
    for (Member member : members) {
      if (member.isField() && member.names().contains(name)) {
        for (SourceField field : fields(member)) {
          if (field.name().equals(name)) {
            return field;
          }
        }
      }
    }
    return null;
  }

  private List<SourceClass> classes(List<TypeOutline> outlines) {
    List<SourceClass> classes = new ArrayList<>(outlines.size());
    for (TypeOutline outline : outlines) {
      String name = owner.name() + "$" + outline.name();
      SourceClass.Closure closure =
          owner.closure() == null ? null : new SourceClass.Closure(new Captures(name), NONE);
      classes.add(new SourceClass(name, outline, owner.scope(), closure));
    }
    return classes;
  }

  private static @Nullable SourceClass named(List<SourceClass> classes, String simpleName) {
    for (SourceClass type : classes) {
      if (type.outline().name().equals(simpleName)) {
        return type;
      }
    }
    return null;
  }
}
