package dev.idemlint.core.fix;

import org.jspecify.annotations.Nullable;

/**
 * What is known of an expression's type.
 *
 * @param name as it would be written; "" if it is not known
 * @param jdkClass the class, if it is one of the {@link JdkValues}
 * @param usable whether the file under repair can declare a variable by that name
 */
record ValueType(String name, @Nullable Class<?> jdkClass, boolean usable) {
  static final ValueType UNKNOWN = new ValueType("", null, false);

  static ValueType of(Class<?> type, SourceTree file) {
    boolean seen = type.isPrimitive() || file.imports().sees(type.getName());
    return new ValueType(seen ? type.getSimpleName() : type.getName(), type, true);
  }

  /** The type that {@code source} writes so, as seen from {@code file}. */
  static ValueType written(String name, SourceTree source, SourceTree file) {
    Class<?> jdkClass = JdkValues.named(name, source.imports());
    if (jdkClass != null) {
      return of(jdkClass, file);
    }
    return name.matches("[\\w.]+") ? new ValueType(name, null, source.equals(file)) : UNKNOWN;
  }

  boolean isString() {
    return String.class.equals(jdkClass);
  }

  /** Whether it is a key or little more, unlike a request, which can be used up or go stale. */
  boolean isKeyLike() {
    return jdkClass != null || name.endsWith("Key") || name.endsWith("Options");
  }
}
