package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The names under which the properties of a class are sent, where its fields do not show them. */
final class WireNames {
  private WireNames() {}

  /** Each such name with its property, which is no field if a getter works it out. */
  static Map<String, String> of(ClassDef type, Hierarchy hierarchy, Catalogue catalogue) {
    Map<String, String> names = new LinkedHashMap<>();
    for (ClassDef ancestor : hierarchy.ancestors(type)) {
      ancestor.fields().forEach(it -> add(it.name(), it.annotations(), catalogue, names));
      for (MethodDef method : ancestor.methods()) {
        String property = Accessors.property(method.name());
        if (method.name().equals(MethodDef.CONSTRUCTOR)) {
          method.parameters().forEach(it -> add(it.name(), it.annotations(), catalogue, names));
        } else if (method.parameters().isEmpty()
            && !method.is(Modifier.STATIC)
            && !method.is(Modifier.PRIVATE)) {
          add(property, method.annotations(), catalogue, names);
          if (Accessors.isGetter(method.name()) && hierarchy.field(type, property) == null) {
            names.putIfAbsent(property, property);
          }
        }
      }
    }
    return names;
  }

  private static void add(
      String property,
      List<Annotation> annotations,
      Catalogue catalogue,
      Map<String, String> names) {
    for (Annotation annotation : annotations) {
      if (catalogue.hasRole(annotation.type(), Role.WIRE_NAME)) {
        AnnotationIndex.texts(annotation, "value", "name", "localName")
            .forEach(name -> names.put(name, property));
      }
    }
  }
}
