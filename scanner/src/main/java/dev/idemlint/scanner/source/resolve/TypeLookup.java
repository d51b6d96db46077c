package dev.idemlint.scanner.source.resolve;

import org.jspecify.annotations.Nullable;

/** Finds types by their binary names, in whatever language or form they are declared. */
public interface TypeLookup {
  /** Of several types with one name, gives the one whose file is nearest to {@code from}. */
  @Nullable Declaration declaration(String name, String from);

  /** Whether a top-level type of that name is known to exist. */
  boolean exists(String name);

  /** The binary name for a fully qualified one, or null if it seems to name a package. */
  default @Nullable String binaryName(String name) {
    String[] parts = name.split("\\.", -1);
    int top = -1;
    String prefix = "";
    String type = null;
    for (int i = 0; i < parts.length; i++) {
      prefix += (i == 0 ? "" : ".") + parts[i];
      boolean capital = !parts[i].isEmpty() && Character.isUpperCase(parts[i].charAt(0));
      boolean exists = (capital || i == parts.length - 1) && exists(prefix);
      if (exists || (capital && type == null)) {
        type = prefix;
        top = i;
      }
      if (exists) {
        break;
      }
    }
    for (int i = top + 1; type != null && i < parts.length; i++) {
      type += "$" + parts[i];
    }
    return type;
  }
}
