package dev.idemlint.core.catalogue;

import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A type's Java name, with wildcards. {@code *} alone is any type and {@code ?} any that cannot be
 * resolved. An unresolved name also matches by its simple name.
 */
public record TypePattern(String glob) {

  public static List<TypePattern> parse(List<String> patterns) {
    List<TypePattern> all = new ArrayList<>();
    for (String pattern : patterns) {
      for (String glob : Glob.expand(pattern)) {
        all.add(new TypePattern(glob.replace('$', '.')));
      }
    }
    return all;
  }

  public static boolean anyMatches(List<TypePattern> patterns, String type) {
    String name = patterns.isEmpty() ? type : type.replace('$', '.');
    for (int i = 0; i < patterns.size(); i++) {
      if (patterns.get(i).matches(type, name)) {
        return true;
      }
    }
    return false;
  }

  public boolean matches(String type) {
    return matches(type, type.replace('$', '.'));
  }

  private boolean matches(String type, String name) {
    if (glob.equals("*")) {
      return true;
    }

    if (Types.isResolved(type)) {
      return Glob.matches(glob, name);
    }
    if (glob.equals(Types.UNKNOWN)) {
      return true;
    }
    String classes = glob.substring(packageLength());
    String written = name.substring(1);
    // A pattern that is mostly wildcard says too little to be trusted without its package.
    if (written.isEmpty()
        || (classes.startsWith("*") && !classes.equals(glob))
        || classes.isEmpty()) {
      return false;
    }
    return Glob.matches(classes, written) || classes.endsWith("." + written);
  }

  boolean isExact() {
    return glob.indexOf('*') < 0 && !glob.equals(Types.UNKNOWN);
  }

  /** Whether it has a package and a part of a class's name, with a wildcard between them. */
  boolean isFamily() {
    int length = packageLength();
    return length > 0
        && !Character.isUpperCase(glob.charAt(length))
        && !glob.equals(glob.toLowerCase(Locale.ROOT));
  }

  /** The type's binary name, or its package with a final dot if it has wildcards. */
  public String binaryNameOrPackage() {
    int length = packageLength();
    String classes = isExact() ? glob.substring(length).replace('.', '$') : "";
    return glob.substring(0, length) + classes;
  }

  private int packageLength() {
    int length = 0;
    while (length < glob.length() && Character.isLowerCase(glob.charAt(length))) {
      int dot = glob.indexOf('.', length);
      if (dot < 0 || glob.lastIndexOf('*', dot) >= length) {
        break;
      }
      length = dot + 1;
    }
    return length;
  }
}
