package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A type with its arguments. A wildcard stands for its bound.
 *
 * @param name the erasure, spelled as in {@link Types}
 * @param variable the name of the type variable that this is (or is an array of), or empty
 */
record JavaType(String name, List<JavaType> arguments, String variable) {
  static final JavaType UNKNOWN = of(Types.UNKNOWN);
  static final JavaType OBJECT = of(Types.OBJECT);
  static final JavaType STRING = of(Types.STRING);
  static final JavaType VOID = of(Types.VOID);
  static final JavaType BOOLEAN = of("boolean");
  static final JavaType INT = of("int");

  private static final String DIMENSION = "[]";
  private static final List<String> NUMBERS =
      List.of("byte", "short", "char", "int", "long", "float", "double");

  static JavaType of(String name) {
    return new JavaType(name, List.of(), "");
  }

  static List<String> names(List<JavaType> types) {
    List<String> names = new ArrayList<>(types.size());
    for (JavaType type : types) {
      names.add(type.name);
    }
    return names;
  }

  boolean is(JavaType other) {
    return name.equals(other.name);
  }

  boolean isKnown() {
    return !is(UNKNOWN);
  }

  boolean isArray() {
    return Types.isArray(name);
  }

  boolean isPrimitive() {
    return is(BOOLEAN) || NUMBERS.contains(name);
  }

  /** Whether a compile-time constant can have this type. */
  boolean holdsConstants() {
    return isPrimitive() || is(STRING);
  }

  /** Higher for a wider number, and negative for any other type. Boxes count. */
  int width() {
    return NUMBERS.indexOf(unboxed().name);
  }

  JavaType unboxed() {
    return switch (name) {
      case "java.lang.Integer" -> INT;
      case "java.lang.Character" -> of("char");
      case "java.lang.Boolean",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double" ->
          of(Types.simpleName(name).toLowerCase(Locale.ROOT));
      default -> this;
    };
  }

  /** The type of arithmetic on this and another number. */
  JavaType promoted(JavaType other) {
    if (width() < 0 || other.width() < 0) {
      return UNKNOWN;
    }
    return of(NUMBERS.get(Math.max(INT.width(), Math.max(width(), other.width()))));
  }

  JavaType orElse(JavaType other) {
    return isKnown() ? this : other;
  }

  JavaType with(List<JavaType> typeArguments) {
    return new JavaType(name, typeArguments, "");
  }

  JavaType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : UNKNOWN;
  }

  JavaType array() {
    return new JavaType(name + DIMENSION, arguments, variable);
  }

  JavaType element() {
    return isArray()
        ? new JavaType(name.substring(0, name.length() - DIMENSION.length()), arguments, variable)
        : UNKNOWN;
  }

  /** Puts types in the place of variables. One that has none becomes its bound, or unknown. */
  JavaType substitute(Map<String, JavaType> bindings) {
    if (!variable.isEmpty()) {
      if (isArray()) {
        return element().substitute(bindings).orElse(OBJECT).array();
      }
      JavaType bound = is(OBJECT) ? UNKNOWN : of(name);
      return bindings.getOrDefault(variable, UNKNOWN).orElse(bound);
    }
    return arguments.isEmpty() ? this : with(substitute(arguments, bindings));
  }

  static List<JavaType> substitute(List<JavaType> types, Map<String, JavaType> bindings) {
    List<JavaType> substituted = new ArrayList<>(types.size());
    for (JavaType type : types) {
      substituted.add(type.substitute(bindings));
    }
    return substituted;
  }
}
