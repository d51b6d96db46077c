package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import java.util.LinkedHashMap;
import java.util.Map;

/** The names under which the properties of a class are sent, where its fields do not show them. */
final class WireNames {
  private WireNames() {}

  /** Each such name with its property, which is no field if a getter works it out. */
  static Map<String, String> of(ClassDef type, Hierarchy hierarchy, Catalogue catalogue) {
    Map<String, String> names = new LinkedHashMap<>();
    for (Property property : Property.allOf(type, hierarchy)) {
      for (Annotation annotation : property.annotations()) {
        if (catalogue.hasRole(annotation.type(), Role.WIRE_NAME)) {
          AnnotationIndex.texts(annotation, "value", "name", "localName")
              .forEach(name -> names.put(name, property.name()));
        }
      }
      MethodDef getter = property.getter();
      if (getter != null
          && Accessors.isGetter(getter.name())
          && hierarchy.field(type, property.name()) == null) {
        names.putIfAbsent(property.name(), property.name());
      }
    }
    return names;
  }
}
