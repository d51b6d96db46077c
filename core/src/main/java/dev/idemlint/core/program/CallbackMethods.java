package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the method through which a library calls an object of the program. */
public final class CallbackMethods {

  private final Hierarchy hierarchy;
  private final Catalogue catalogue;
  private final Map<ClassDef, Optional<MethodDef>> known = new HashMap<>();

  CallbackMethods(Hierarchy hierarchy, Catalogue catalogue) {
    this.hierarchy = hierarchy;
    this.catalogue = catalogue;
  }

  public @Nullable MethodDef of(ClassDef type) {
    return known.computeIfAbsent(type, it -> Optional.ofNullable(find(it))).orElse(null);
  }

  /** Whether its callback is the JDK's, so that its objects can go to any executor or scheduler. */
  public boolean isTask(ClassDef type) {
    return hierarchy.names(type).stream()
        .anyMatch(name -> Types.isJdk(name) && !catalogue.means(Meaning.INERT_SUPERTYPE, name));
  }

  private @Nullable MethodDef find(ClassDef type) {
    if (!hierarchy.extendsLibrary(type)) {
      return null;
    }
    MethodDef first = null;
    for (ClassDef ancestor : hierarchy.ancestors(type)) {
      for (MethodDef method : ancestor.methods()) {
        boolean hidden =
            method.is(Modifier.STATIC)
                || method.is(Modifier.PRIVATE)
                || method.is(Modifier.FORWARDER);
        if (hidden || MethodDef.isInitialiser(method.name()) || method.is(Modifier.ABSTRACT)) {
          continue;
        }
        if (catalogue.means(Meaning.CALLBACK_METHOD, method.name())
            || !catalogue.aboutOverride(hierarchy.names(type), method.name()).isEmpty()) {
          return method;
        }
        first = first == null ? method : first;
      }
    }
    return type.is(Modifier.LOCAL) ? first : null;
  }
}
