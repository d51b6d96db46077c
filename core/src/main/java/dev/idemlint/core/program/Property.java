package dev.idemlint.core.program;

import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One declaration of a bean's property: a field, an accessor or a constructor's parameter.
 *
 * @param getter the declaration itself, if it is a method that gives the value
 */
public record Property(String name, List<Annotation> annotations, @Nullable MethodDef getter) {
  /** Those of the class and of its supertypes. */
  public static List<Property> allOf(ClassDef type, Hierarchy hierarchy) {
    List<Property> all = new ArrayList<>();
    for (ClassDef ancestor : hierarchy.ancestors(type)) {
      ancestor.fields().forEach(it -> all.add(new Property(it.name(), it.annotations(), null)));
      for (MethodDef method : ancestor.methods()) {
        int arity = method.parameters().size();
        if (method.name().equals(MethodDef.CONSTRUCTOR)) {
          method
              .parameters()
              .forEach(it -> all.add(new Property(it.name(), it.annotations(), null)));
        } else if ((arity == 0 || (arity == 1 && Accessors.hasPrefix(method.name(), "set")))
            && !method.is(Modifier.STATIC)
            && !method.is(Modifier.PRIVATE)) {
          all.add(
              new Property(
                  Accessors.property(method.name()),
                  method.annotations(),
                  arity == 0 ? method : null));
        }
      }
    }
    return all;
  }
}
