package dev.idemlint.core.program;

import java.util.List;

/** The conventions by which a bean's or a builder's methods are named after its properties. */
public final class Accessors {
  private static final List<String> PREFIXES = List.of("get", "set", "with", "is");

  private Accessors() {}

  /** The property that an accessor or a builder's method is named after. */
  public static String property(String method) {
    for (String prefix : PREFIXES) {
      if (hasPrefix(method, prefix)) {
        return Character.toLowerCase(method.charAt(prefix.length()))
            + method.substring(prefix.length() + 1);
      }
    }
    return method;
  }

  public static boolean isGetter(String method) {
    return hasPrefix(method, "get") || hasPrefix(method, "is");
  }

  /** Whether a name starts with that word, and another word follows. */
  public static boolean hasPrefix(String method, String prefix) {
    return method.length() > prefix.length()
        && method.startsWith(prefix)
        && Character.isUpperCase(method.charAt(prefix.length()));
  }
}
