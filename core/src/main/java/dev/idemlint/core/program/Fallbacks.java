package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the methods that a framework calls when another has failed for good. */
final class Fallbacks {
  private static final String HANDLER_METHOD = "handle";

  private final Hierarchy hierarchy;
  private final Catalogue catalogue;
  private final AnnotationIndex annotations;

  Fallbacks(Hierarchy hierarchy, Catalogue catalogue, AnnotationIndex annotations) {
    this.hierarchy = hierarchy;
    this.catalogue = catalogue;
    this.annotations = annotations;
  }

  /** The annotations are those on the method, and those of its class that apply to it. */
  List<MethodDef> of(
      MethodDef method, List<Annotation> own, List<Annotation> around, boolean retried) {
    Set<MethodDef> found = new LinkedHashSet<>();
    for (AnnotationIndex.Match match : annotations.matching(own, method.owner(), Kind.FALLBACK)) {
      addNamed(method.owner(), match, found);
    }
    if (retried) {
      addMarked(method, found);
    }
    List<Annotation> all = new ArrayList<>(own);
    all.addAll(around);
    for (Entry entry : catalogue.entries(Kind.FALLBACK)) {
      List<TypePattern> needed = catalogue.types(entry, Attribute.NEEDS);
      if (all.stream().anyMatch(it -> TypePattern.anyMatches(needed, it.type()))
          && !isMarked(method.owner(), entry)) {
        addBeans(method, entry, found);
      }
    }
    found.remove(method);
    return List.copyOf(found);
  }

  /** The annotation names a method of the same class, or a handler class. */
  private void addNamed(ClassDef owner, AnnotationIndex.Match match, Set<MethodDef> found) {
    List<String> attributes = match.entry().texts(Attribute.METHOD_ATTRIBUTE);
    for (String name :
        AnnotationIndex.texts(match.annotation(), attributes.toArray(String[]::new))) {
      hierarchy
          .ancestors(owner)
          .forEach(ancestor -> found.addAll(hierarchy.declared(ancestor, name)));
    }
    for (String name : AnnotationIndex.classes(match.annotation(), attributes)) {
      ClassDef handler = hierarchy.find(name, owner);
      if (handler != null) {
        found.addAll(hierarchy.declared(handler, HANDLER_METHOD));
      }
    }
  }

  /** A marked method of the same class stands in for those whose signature it fits. */
  private void addMarked(MethodDef method, Set<MethodDef> found) {
    ClassDef owner = method.owner();
    for (MethodDef other : owner.methods()) {
      for (AnnotationIndex.Match match :
          annotations.matching(other.annotations(), owner, Kind.FALLBACK)) {
        if (!match.entry().has(Attribute.METHOD_ATTRIBUTE)
            && other.returnType().equals(method.returnType())
            && offset(method, other) >= 0) {
          found.add(other);
        }
      }
    }
  }

  /** Where a fallback's parameters start to be the method's: after an exception, or -1 if never. */
  int offset(MethodDef method, MethodDef fallback) {
    List<String> wanted = fallback.parameters().stream().map(Parameter::type).toList();
    Predicate<String> isException =
        type -> hierarchy.hasRole(type, fallback.owner(), Role.EXCEPTION);
    int offset = !wanted.isEmpty() && isException.test(wanted.get(0)) ? 1 : 0;
    for (int i = offset; i < wanted.size() && !isException.test(wanted.get(i)); i++) {
      if (i - offset >= method.parameters().size()
          || !wanted.get(i).equals(method.parameters().get(i - offset).type())) {
        return -1;
      }
    }
    return offset;
  }

  /** A marked class stands in for the other implementations of the types that it implements. */
  private void addBeans(MethodDef method, Entry entry, Set<MethodDef> found) {
    for (MethodDef declaration : hierarchy.overrides().overridden(method)) {
      for (ClassDef bean : hierarchy.descendants(declaration.owner())) {
        if (isMarked(bean, entry)) {
          found.add(hierarchy.overrides().implementation(bean, declaration));
        }
      }
    }
  }

  private boolean isMarked(ClassDef type, Entry entry) {
    return annotations.matching(type.annotations(), type, Kind.FALLBACK).stream()
        .anyMatch(match -> match.entry().equals(entry));
  }
}
