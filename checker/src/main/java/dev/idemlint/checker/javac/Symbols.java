package dev.idemlint.checker.javac;

import com.sun.source.util.JavacTask;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Answers questions about javac's elements and types in the IR's terms. */
public final class Symbols {
  private final Elements elements;
  private final javax.lang.model.util.Types types;
  private final Map<TypeElement, Set<String>> lineages = new HashMap<>();
  private final Map<TypeElement, Optional<ExecutableElement>> functions = new HashMap<>();

  Symbols(JavacTask task) {
    this.elements = task.getElements();
    this.types = task.getTypes();
  }

  public String nameOf(TypeElement type) {
    return elements.getBinaryName(type).toString();
  }

  String nameOf(@Nullable TypeMirror type) {
    if (type == null) {
      return Types.UNKNOWN;
    }
    if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
      return type.getKind().name().toLowerCase(Locale.ROOT);
    }
    if (type instanceof ArrayType array) {
      return nameOf(array.getComponentType()) + "[]";
    }
    TypeElement declared = classOf(type);
    return declared == null ? Types.UNKNOWN : nameOf(declared);
  }

  /** The class that a type erases to. */
  @Nullable TypeElement classOf(@Nullable TypeMirror type) {
    if (type == null) {
      return null;
    }
    return switch (type.getKind()) {
      case DECLARED, TYPEVAR, WILDCARD, INTERSECTION, UNION ->
          types.asElement(types.erasure(type)) instanceof TypeElement erased ? erased : null;
      default -> null;
    };
  }

  List<String> typesOf(List<? extends Element> variables) {
    List<String> names = new ArrayList<>();
    for (Element variable : variables) {
      names.add(nameOf(variable.asType()));
    }
    return names;
  }

  FieldRef field(Element field) {
    return new FieldRef(
        nameOf(ownerOf(field)), field.getSimpleName().toString(), nameOf(field.asType()));
  }

  /** As {@link ClassDef#supertypes} lists them. */
  List<String> supertypes(TypeElement type) {
    List<String> names = new ArrayList<>();
    for (TypeElement supertype : parents(type)) {
      names.add(nameOf(supertype));
    }
    names.remove(Types.OBJECT);
    return names;
  }

  /** The names of a class and of all its supertypes. */
  Set<String> lineage(TypeElement type) {
    Set<String> names = lineages.get(type);
    if (names == null) {
      names = new HashSet<>(Set.of(nameOf(type)));
      lineages.put(type, names);
      for (TypeElement supertype : parents(type)) {
        names.addAll(lineage(supertype));
      }
    }
    return names;
  }

  boolean inherits(TypeElement type, TypeElement ancestor) {
    return lineage(type).contains(nameOf(ancestor));
  }

  /** The class of a receiver's static type, if the member is found through it. */
  TypeElement receiverClass(@Nullable TypeMirror receiver, Element member) {
    TypeElement erased = classOf(receiver);
    TypeElement declaring = ownerOf(member);
    boolean fits =
        erased != null && (inherits(erased, declaring) || nameOf(declaring).equals(Types.OBJECT));
    return erased != null && fits ? erased : declaring;
  }

  /** The method that a lambda of that type implements. */
  Optional<ExecutableElement> function(@Nullable TypeMirror type) {
    if (type != null && type.getKind() == TypeKind.INTERSECTION) {
      return ((IntersectionType) type)
          .getBounds().stream().flatMap(bound -> function(bound).stream()).findFirst();
    }
    TypeElement declared = classOf(type);
    return declared == null
        ? Optional.empty()
        : functions.computeIfAbsent(declared, this::abstractMethod);
  }

  /** A method's parameter and result types, as a member of a parameterised type. */
  ExecutableType signature(ExecutableElement method, @Nullable TypeMirror owner) {
    return (ExecutableType)
        (owner != null && owner.getKind() == TypeKind.DECLARED
            ? types.asMemberOf((DeclaredType) owner, method)
            : method.asType());
  }

  private Optional<ExecutableElement> abstractMethod(TypeElement type) {
    // An interface may declare the public methods of Object again, as Comparator does.
    Set<String> ofObject = Set.of("equals(java.lang.Object)", "hashCode()", "toString()");
    return ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
        .filter(
            method -> method.getModifiers().contains(javax.lang.model.element.Modifier.ABSTRACT))
        .filter(method -> !ofObject.contains(method.toString()))
        .findFirst();
  }

  private List<TypeElement> parents(TypeElement type) {
    List<TypeMirror> written = new ArrayList<>(type.getInterfaces());
    written.add(0, type.getSuperclass());
    List<TypeElement> parents = new ArrayList<>();
    for (TypeMirror supertype : written) {
      TypeElement parent = classOf(supertype);
      if (parent != null) {
        parents.add(parent);
      }
    }
    return parents;
  }

  /** The innermost class around a member, a variable or a nested class. */
  static TypeElement ownerOf(Element element) {
    Element owner = Objects.requireNonNull(element.getEnclosingElement());
    return owner instanceof TypeElement type ? type : ownerOf(owner);
  }

  static boolean isStatic(Element element) {
    return element.getModifiers().contains(javax.lang.model.element.Modifier.STATIC);
  }

  /** Whether a class is a member of another and has an instance of it. */
  static boolean isInner(TypeElement type) {
    return type.getNestingKind() == NestingKind.MEMBER && !isStatic(type);
  }

  static Set<Modifier> modifiers(Element element) {
    Set<Modifier> all = EnumSet.noneOf(Modifier.class);
    for (javax.lang.model.element.Modifier written : element.getModifiers()) {
      switch (written) {
        case STATIC -> all.add(Modifier.STATIC);
        case PRIVATE -> all.add(Modifier.PRIVATE);
        case FINAL -> all.add(Modifier.FINAL);
        case TRANSIENT -> all.add(Modifier.TRANSIENT);
        case ABSTRACT, NATIVE -> all.add(Modifier.ABSTRACT);
        default -> {}
      }
    }
    switch (element.getKind()) {
      case INTERFACE, ANNOTATION_TYPE -> all.add(Modifier.INTERFACE);
      case ENUM -> all.add(Modifier.ENUM);
      case RECORD -> all.add(Modifier.RECORD);
      default -> {}
    }
    if (element instanceof ExecutableElement method && method.isVarArgs()) {
      all.add(Modifier.VARARGS);
    }
    if (element instanceof TypeElement type
        && type.getNestingKind().isNested()
        && type.getNestingKind() != NestingKind.MEMBER) {
      all.add(Modifier.LOCAL);
    }
    return all;
  }
}
