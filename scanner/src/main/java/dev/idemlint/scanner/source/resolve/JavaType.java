package dev.idemlint.scanner.source.resolve;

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
public record JavaType(String name, List<JavaType> arguments, String variable) {
  public static final JavaType UNKNOWN = of(Types.UNKNOWN);
  public static final JavaType OBJECT = of(Types.OBJECT);
  public static final JavaType STRING = of(Types.STRING);
  public static final JavaType VOID = of(Types.VOID);
  public static final JavaType BOOLEAN = of("boolean");
  public static final JavaType INT = of("int");

  private static final String DIMENSION = "[]";
  private static final List<String> NUMBERS =
      List.of("byte", "short", "char", "int", "long", "float", "double");

  public static JavaType of(String name) {
    return new JavaType(name, List.of(), "");
  }

  public static List<String> names(List<JavaType> types) {
    List<String> names = new ArrayList<>(types.size());
    for (JavaType type : types) {
      names.add(type.name);
    }
    return names;
  }

  public boolean is(JavaType other) {
    return name.equals(other.name);
  }

  public boolean isKnown() {
    return !is(UNKNOWN);
  }

  public boolean isArray() {
    return Types.isArray(name);
  }

  public boolean isPrimitive() {
    return is(BOOLEAN) || NUMBERS.contains(name);
  }

  /** Whether a compile-time constant can have this type. */
  public boolean holdsConstants() {
    return isPrimitive() || is(STRING);
  }

  /** Higher for a wider number, and negative for any other type. Boxes count. */
  public int width() {
    return NUMBERS.indexOf(unboxed().name);
  }

  public static JavaType ofConstant(Object constant) {
    return of(constant.getClass().getName()).unboxed();
  }

  public JavaType boxed() {
    return switch (isPrimitive() ? name : "") {
      case "" -> this;
      case "int" -> of("java.lang.Integer");
      case "char" -> of("java.lang.Character");
      default -> of("java.lang." + Character.toUpperCase(name.charAt(0)) + name.substring(1));
    };
  }

  public JavaType unboxed() {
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
  public JavaType promoted(JavaType other) {
    if (width() < 0 || other.width() < 0) {
      return UNKNOWN;
    }
    return of(NUMBERS.get(Math.max(INT.width(), Math.max(width(), other.width()))));
  }

  public JavaType orElse(JavaType other) {
    return isKnown() ? this : other;
  }

  public JavaType with(List<JavaType> typeArguments) {
    return new JavaType(name, typeArguments, "");
  }

  public JavaType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : UNKNOWN;
  }

  public JavaType array() {
    return new JavaType(name + DIMENSION, arguments, variable);
  }

  public JavaType element() {
    return isArray()
        ? new JavaType(name.substring(0, name.length() - DIMENSION.length()), arguments, variable)
        : UNKNOWN;
  }

  /** Puts types in the place of variables. One that has none becomes its bound, or unknown. */
  public JavaType substitute(Map<String, JavaType> bindings) {
    if (!variable.isEmpty()) {
      if (isArray()) {
        return element().substitute(bindings).orElse(OBJECT).array();
      }
      JavaType given = bindings.getOrDefault(variable, UNKNOWN);
      return is(OBJECT) ? given : given.orElse(of(name));
    }
    return arguments.isEmpty() ? this : with(substitute(arguments, bindings));
  }

  public static List<JavaType> substitute(List<JavaType> types, Map<String, JavaType> bindings) {
    List<JavaType> substituted = new ArrayList<>(types.size());
    for (JavaType type : types) {
      substituted.add(type.substitute(bindings));
    }
    return substituted;
  }
}
