package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds annotations by what the catalogue says of them, through meta-annotations too. */
public final class AnnotationIndex {
  /** An annotation and its entry. For a meta-annotation, the place is that of its use. */
  public record Match(Annotation annotation, Entry entry) {}

  private static final int META_DEPTH = 3;

  private final Hierarchy hierarchy;
  private final Catalogue catalogue;
  private final Map<ClassDef, Boolean> singletons = new HashMap<>();

  public AnnotationIndex(Hierarchy hierarchy, Catalogue catalogue) {
    this.hierarchy = hierarchy;
    this.catalogue = catalogue;
  }

  public List<Match> matching(List<Annotation> annotations, ClassDef from, Kind kind) {
    List<Match> found = new ArrayList<>(0);
    for (Annotation annotation : expand(annotations, from)) {
      for (Entry entry : catalogue.aboutType(annotation.type())) {
        if (entry.kind() == kind) {
          found.add(new Match(annotation, entry));
        }
      }
    }
    return found;
  }

  public boolean haveRole(List<Annotation> annotations, ClassDef from, Role role) {
    for (Annotation annotation : expand(annotations, from)) {
      if (catalogue.hasRole(annotation.type(), role)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the class or one of its supertypes has an annotation with that role. */
  public boolean classHas(ClassDef type, Role role) {
    for (ClassDef ancestor : hierarchy.ancestors(type)) {
      if (haveRole(ancestor.annotations(), ancestor, role)) {
        return true;
      }
    }
    return false;
  }

  public boolean isSingleton(ClassDef type) {
    return singletons.computeIfAbsent(
        type, it -> classHas(it, Role.SINGLETON) && !classHas(it, Role.SHORT_LIVED));
  }

  public boolean hasMember(ClassDef type, Role role) {
    return !fields(type, role).isEmpty() || !methods(type, role).isEmpty();
  }

  /** The fields, inherited ones too, that have an annotation with that role. */
  public List<FieldDef> fields(ClassDef type, Role role) {
    List<FieldDef> found = new ArrayList<>();
    for (ClassDef ancestor : hierarchy.ancestors(type)) {
      for (FieldDef field : ancestor.fields()) {
        if (haveRole(field.annotations(), ancestor, role)) {
          found.add(field);
        }
      }
    }
    return found;
  }

  /** The methods, inherited ones too, that have an annotation with that role. */
  public List<MethodDef> methods(ClassDef type, Role role) {
    List<MethodDef> found = new ArrayList<>();
    for (ClassDef ancestor : hierarchy.ancestors(type)) {
      for (MethodDef method : ancestor.methods()) {
        if (haveRole(method.annotations(), ancestor, role)) {
          found.add(method);
        }
      }
    }
    return found;
  }

  /** Those on the method, on its parameters and on what it overrides, nearest first. */
  public List<Annotation> onMethod(MethodDef method) {
    List<Annotation> all = new ArrayList<>();
    for (MethodDef declaration : hierarchy.overrides().overridden(method)) {
      all.addAll(declaration.annotations());
      for (Parameter parameter : declaration.parameters()) {
        all.addAll(parameter.annotations());
      }
    }
    return expand(all, method.owner());
  }

  /** Those on its class, or on an interface that declares it, which apply to a method. */
  public List<Annotation> aroundMethod(MethodDef method) {
    if (method.is(Modifier.PRIVATE)
        || method.is(Modifier.STATIC)
        || MethodDef.isInitialiser(method.name())) {
      return List.of();
    }
    List<Annotation> all = new ArrayList<>();
    for (ClassDef ancestor : hierarchy.ancestors(method.owner())) {
      if (!ancestor.is(Modifier.INTERFACE)
          || !hierarchy.declared(ancestor, method.name()).isEmpty()) {
        all.addAll(ancestor.annotations());
      }
    }
    return expand(all, method.owner());
  }

  /** The strings among an annotation's attributes. */
  public static List<String> texts(Annotation annotation, String... attributes) {
    List<String> texts = new ArrayList<>();
    for (String attribute : attributes) {
      for (Object value : annotation.values(attribute)) {
        if (value instanceof String text) {
          texts.add(text);
        }
      }
    }
    return texts;
  }

  /** The classes among an annotation's attributes. */
  public static List<String> classes(Annotation annotation, List<String> attributes) {
    List<String> types = new ArrayList<>();
    for (String attribute : attributes) {
      for (Object value : annotation.values(attribute)) {
        if (value instanceof ClassLiteral literal) {
          types.add(literal.type());
        }
      }
    }
    return types;
  }

  private List<Annotation> expand(List<Annotation> annotations, ClassDef from) {
    if (annotations.isEmpty()) {
      return annotations;
    }
    List<Annotation> all = new ArrayList<>();
    for (Annotation annotation : annotations) {
      expand(annotation, from, META_DEPTH, all);
    }
    return all;
  }

  private void expand(Annotation annotation, ClassDef from, int depth, List<Annotation> all) {
    if (all.contains(annotation)) {
      return;
    }
    all.add(annotation);
    ClassDef declaration = depth == 0 ? null : hierarchy.find(annotation.type(), from);
    if (declaration != null) {
      for (Annotation meta : declaration.annotations()) {
        // An attribute of the same name is the usual way to override one of a meta-annotation.
        Map<String, List<Object>> attributes = new HashMap<>(meta.attributes());
        attributes.putAll(annotation.attributes());
        expand(new Annotation(meta.type(), attributes, annotation.place()), from, depth - 1, all);
      }
    }
  }
}
