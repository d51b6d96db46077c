package dev.idemlint.core.ir;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A field. Its initialiser is code in the constructors or in {@code <clinit>}.
 *
 * @param constant the value of a compile-time constant, in the form of {@link Instruction.Load}
 */
public record FieldDef(
    String name,
    String type,
    Set<Modifier> modifiers,
    List<Annotation> annotations,
    @Nullable Object constant) {
  public static @Nullable FieldDef named(List<FieldDef> fields, String name) {
    for (FieldDef field : fields) {
      if (field.name.equals(name)) {
        return field;
      }
    }
    return null;
  }
}
