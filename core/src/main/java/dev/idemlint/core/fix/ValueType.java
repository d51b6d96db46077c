package dev.idemlint.core.fix;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an expression's type.
 *
 * @param name as it would be written; "" if it is not known
 * @param jdkClass the class, if it is the JDK's
 * @param usable whether the file under repair can declare a variable by that name
 */
record ValueType(String name, @Nullable Class<?> jdkClass, boolean usable) {
  static final ValueType UNKNOWN = new ValueType("", null, false);

  static ValueType of(Class<?> type, SourceTree file) {
    boolean seen = type.isPrimitive() || file.imports().sees(type.getName());
    String name = seen ? type.getSimpleName() : type.getCanonicalName();
    return new ValueType(Objects.requireNonNull(name), type, true);
  }

  /** The type that {@code source} writes so, as seen from {@code file}. */
  static ValueType written(String name, SourceTree source, SourceTree file) {
    if (!name.matches("[\\w.]+")) {
      return UNKNOWN;
    }
    return JdkSignatures.named(name, source.imports())
        .map(type -> of(type, file))
        .orElseGet(() -> new ValueType(name, null, source.equals(file)));
  }

  boolean isString() {
    return String.class.equals(jdkClass);
  }

  /** Whether it is text or a number, which never changes and runs no code when joined to text. */
  boolean isPlain() {
    return isString() || (jdkClass != null && jdkClass.isPrimitive() && jdkClass != void.class);
  }
}
