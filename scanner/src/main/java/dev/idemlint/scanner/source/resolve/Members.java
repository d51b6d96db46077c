package dev.idemlint.scanner.source.resolve;

import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the members of types, inherited ones too, as one file sees them. */
public final class Members {
  /** A type or one of its supertypes, with the type arguments that it has there. */
  public record Ancestor(JavaType type, @Nullable Declaration declaration) {
    public Map<String, JavaType> bindings() {
      Map<String, JavaType> bindings = new HashMap<>();
      List<String> variables = declaration == null ? List.of() : declaration.typeParameters();
      for (int i = 0; i < Math.min(variables.size(), type.arguments().size()); i++) {
        bindings.put(variables.get(i), type.arguments().get(i));
      }
      return bindings;
    }
  }

  public record Field(
      FieldRef reference, JavaType type, boolean isStatic, @Nullable Object constant) {}

  public record Method(Ancestor owner, Declaration.Signature signature) {}

  /** What a lambda for some interface takes and gives. */
  public record Descriptor(List<JavaType> parameters, JavaType result) {}

  public static final int MISFIT = -100;

  private final TypeLookup classes;
  private final String path;

  public Members(TypeLookup classes, String path) {
    this.classes = classes;
    this.path = path;
  }

  public @Nullable Declaration declaration(String type) {
    return classes.declaration(type, path);
  }

  /** The type, then its supertypes from near to far, and last {@code Object}. */
  public List<Ancestor> ancestors(JavaType type) {
    List<Ancestor> all = new ArrayList<>(4);
    Set<String> seen = new HashSet<>();
    add(type, all, seen);
    for (int i = 0; i < all.size(); i++) {
      Ancestor ancestor = all.get(i);
      Declaration declaration = ancestor.declaration;
      if (declaration != null) {
        for (JavaType supertype : declaration.directSupertypes()) {
          boolean generic = !supertype.arguments().isEmpty();
          add(generic ? supertype.substitute(ancestor.bindings()) : supertype, all, seen);
        }
      }
    }
    add(JavaType.OBJECT, all, seen);
    return all;
  }

  /** The type as one of its supertypes, or null if it is not seen to have that one. */
  public @Nullable JavaType as(JavaType type, String supertype) {
    if (type.name().equals(supertype)) {
      return type;
    }
    for (Ancestor ancestor : ancestors(type)) {
      if (ancestor.type.name().equals(supertype)) {
        return ancestor.type;
      }
    }
    return null;
  }

  public @Nullable Field field(JavaType owner, String name) {
    for (Ancestor ancestor : ancestors(owner)) {
      Declaration.Field field =
          ancestor.declaration == null ? null : ancestor.declaration.field(name);
      if (field != null) {
        return new Field(
            new FieldRef(ancestor.type.name(), name, field.type().name()),
            field.type().substitute(ancestor.bindings()),
            field.isStatic(),
            field.constant());
      }
    }
    return null;
  }

  /** The overloads, the nearest first. */
  public List<Method> methods(JavaType owner, String name) {
    List<Method> all = new ArrayList<>(2);
    for (Ancestor ancestor : ancestors(owner)) {
      if (ancestor.declaration != null) {
        for (Declaration.Signature signature : ancestor.declaration.signatures(name)) {
          all.add(new Method(ancestor, signature));
        }
      }
      if (name.equals(MethodDef.CONSTRUCTOR)) {
        break;
      }
    }
    return all;
  }

  /** The binary name of a member type that is seen to exist. */
  public @Nullable String memberType(String owner, String simpleName) {
    for (Ancestor ancestor : ancestors(JavaType.of(owner))) {
      if (ancestor.declaration != null && ancestor.declaration.hasMemberType(simpleName)) {
        return ancestor.type.name() + "$" + simpleName;
      }
    }
    return null;
  }

  /** The binary name of {@code Owner.Inner}, whether or not the owner can be seen. */
  public String nested(String owner, String simpleName) {
    return Objects.requireNonNullElse(memberType(owner, simpleName), owner + "$" + simpleName);
  }

  /** Null unless the type is seen to be a functional interface. */
  public @Nullable Descriptor descriptor(JavaType type) {
    for (Ancestor ancestor : ancestors(type)) {
      Declaration declaration = ancestor.declaration;
      List<String> names = declaration == null ? List.of() : declaration.abstractMethods();
      if (declaration != null && names.size() == 1) {
        Declaration.Signature method = declaration.signatures(names.get(0)).get(0);
        Map<String, JavaType> bindings = ancestor.bindings();
        return new Descriptor(
            JavaType.substitute(method.parameters(), bindings),
            method.result().substitute(bindings));
      } else if (names.size() > 1) {
        break;
      }
    }
    return null;
  }

  /** What a for-each loop over the type gives. */
  public JavaType element(JavaType items) {
    JavaType iterable = items.isArray() ? null : as(items, "java.lang.Iterable");
    if (iterable != null) {
      return iterable.argument(0);
    }
    // Whatever can be looped over and has one type argument is a collection of it.
    return !items.isArray() && items.arguments().size() == 1 ? items.argument(0) : items.element();
  }

  /** Learns type variables from a value of type {@code actual} where {@code formal} is wanted. */
  public void infer(JavaType formal, JavaType actual, Map<String, JavaType> bindings) {
    // An unknown type of Kotlin has arguments, which say where it came from.
    if (actual.equals(JavaType.UNKNOWN) || actual.is(JavaType.VOID)) {
      return;
    }
    if (formal.isArray()) {
      infer(formal.element(), actual.element(), bindings);
    } else if (!formal.variable().isEmpty()) {
      if (!bindings.getOrDefault(formal.variable(), JavaType.UNKNOWN).isKnown()) {
        bindings.put(formal.variable(), actual);
      }
    } else if (!formal.arguments().isEmpty()) {
      JavaType seen = as(actual, formal.name());
      for (int i = 0; seen != null && i < formal.arguments().size(); i++) {
        infer(formal.arguments().get(i), seen.argument(i), bindings);
      }
    }
  }

  private void add(JavaType type, List<Ancestor> all, Set<String> seen) {
    if (seen.add(type.name())) {
      all.add(new Ancestor(type, declaration(type.name())));
    }
  }

  /** How well a value suits a parameter: {@link #MISFIT}, or from zero upwards. */
  public int fit(JavaType wanted, JavaType given) {
    if (!given.isKnown()) {
      return wanted.is(JavaType.OBJECT) ? 4 : wanted.isPrimitive() || wanted.isArray() ? 1 : 2;
    } else if (wanted.is(given)) {
      return 20;
    } else if (wanted.isPrimitive() && given.width() >= 0 && wanted.width() > given.width()) {
      return (given.isPrimitive() ? 18 : 3) - (wanted.width() - given.width());
    } else if (wanted.unboxed().is(given.unboxed())) {
      return given.isPrimitive() ? 8 : 3;
    } else if (wanted.is(JavaType.OBJECT)) {
      return 4;
    } else if (wanted.isArray() && given.isArray()) {
      return fit(wanted.element(), given.element());
    }
    boolean allSeen = true;
    int distance = 0;
    for (Ancestor ancestor : ancestors(given)) {
      if (ancestor.type().is(wanted)) {
        return Math.max(5, 18 - distance);
      }
      allSeen &= ancestor.declaration() != null;
      distance++;
    }
    Declaration declared = declaration(wanted.name());
    boolean closed = wanted.holdsConstants() || wanted.isArray() || given.isPrimitive();
    return allSeen || closed || (declared != null && declared.isOfProject()) ? MISFIT : 0;
  }
}
