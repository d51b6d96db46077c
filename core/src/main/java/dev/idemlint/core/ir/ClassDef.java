package dev.idemlint.core.ir;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A class, interface, enum, record or annotation of the program. A front end hands out one instance
 * for each, and may work every answer out on first use.
 */
public interface ClassDef {
  /** The binary name; see {@link Types}. */
  String name();

  Place place();

  Set<Modifier> modifiers();

  /** The direct superclass, unless it is {@code Object}, and then the direct interfaces. */
  List<String> supertypes();

  List<Annotation> annotations();

  /** A local or inner class keeps what it captures in fields, which its creator fills. */
  List<FieldDef> fields();

  /** One of the {@link #fields}, for which a front end need not read the others. */
  default @Nullable FieldDef fieldNamed(String name) {
    return FieldDef.named(fields(), name);
  }

  /**
   * All that a compiler would generate, lambda bodies aside: {@code <clinit>}, constructors ({@code
   * <init>}, which call their super constructor and run the field initialisers), record accessors
   * and Lombok's members.
   */
  List<MethodDef> methods();

  default boolean is(Modifier modifier) {
    return modifiers().contains(modifier);
  }
}
