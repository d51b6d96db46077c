package dev.idemlint.core.ir;

import java.util.Set;

/**
 * How the IR spells types: erased binary names such as {@code shop.Outer$Inner}, {@code int} and
 * {@code byte[]}. A name that was written but cannot be resolved keeps its spelling behind a
 * question mark ({@code ?Charge}, {@code ?RequestOptions$Builder}).
 */
public final class Types {
  /** The type of an expression about which the front end knows nothing. */
  public static final String UNKNOWN = "?";

  public static final String OBJECT = "java.lang.Object";
  public static final String STRING = "java.lang.String";
  public static final String VOID = "void";

  private static final Set<String> NUMBERS =
      Set.of(
          "byte",
          "short",
          "int",
          "long",
          "float",
          "double",
          "java.lang.Byte",
          "java.lang.Short",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Float",
          "java.lang.Double");

  private Types() {}

  public static String unresolved(String writtenName) {
    return UNKNOWN + writtenName.replace('.', '$');
  }

  public static boolean isResolved(String type) {
    return type.isEmpty() || type.charAt(0) != '?';
  }

  public static boolean isJdk(String type) {
    return type.startsWith("java.");
  }

  public static boolean isArray(String type) {
    return type.endsWith("[]");
  }

  /** False for the primitives and for the JDK's texts, numbers and times. */
  public static boolean isMutable(String type) {
    return !isResolved(type)
        || type.endsWith("Builder")
        || isArray(type)
        || (type.indexOf('.') >= 0
            && !type.startsWith("java.lang.")
            && !type.startsWith("java.time.")
            && !type.startsWith("java.math.")
            && !type.equals("java.util.UUID"))
        || Character.isUpperCase(type.charAt(0));
  }

  public static boolean isNumber(String type) {
    return NUMBERS.contains(type) || type.startsWith("java.math.Big");
  }

  /** Whether it is one of the JDK's collections or cells, which a final field does not fix. */
  public static boolean isContainer(String type) {
    return (type.startsWith("java.util.") && isMutable(type)) || type.endsWith("ThreadLocal");
  }

  /** How a message names a method: as its caller would write it, in Kotlin too. */
  public static String member(String owner, String name) {
    boolean companion = owner.endsWith("$Companion") || owner.endsWith("$Default");
    String type = companion ? owner.substring(0, owner.lastIndexOf('$')) : owner;
    String simple = simpleName(type);
    if (type.startsWith("kotlin.") && type.contains("$")) {
      simple = simpleName(type.substring(0, type.lastIndexOf('$'))) + "." + simple;
    }
    boolean anonymous = simple.isEmpty() || Character.isDigit(simple.charAt(0));
    // Kotlin puts top-level functions in a class that is named after their file.
    return anonymous || simple.endsWith("Kt") ? name : simple + "." + name;
  }

  public static boolean isByteOrCharArray(String type) {
    return type.equals("byte[]") || type.equals("char[]");
  }

  /** The top-level class that is, or holds, this one. */
  public static String outermost(String type) {
    int nesting = type.indexOf('$', type.lastIndexOf('.') + 2);
    return nesting < 0 ? type : type.substring(0, nesting);
  }

  /** The innermost name: {@code Inner} for {@code shop.Outer$Inner}. */
  public static String simpleName(String type) {
    int cut = Math.max(type.lastIndexOf('.'), type.lastIndexOf('$'));
    return type.substring(Math.max(cut, isResolved(type) ? -1 : 0) + 1);
  }
}
