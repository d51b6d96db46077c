package dev.idemlint.core.machine;

import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Fingerprint;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.Locale;

/** The names of the slots that are not fields. */
public final class Slots {
  /** What a cell holds, or what has been appended. */
  public static final String CONTENT = "<content>";

  // Notes on an object, which are no part of what it holds.
  public static final String IDENTITY = "!identity";
  public static final String SAVED = "!saved";

  // Slots that start with this go along with a request through every wrapper and builder.
  private static final String CARRIED = "@";

  /** Followed by the header's or property's name. */
  public static final String KEY = "@key ";

  /** Set if headers were added whose names cannot be seen. */
  public static final String HIDDEN_HEADERS = "@hidden";

  public static final String OWN_KEY = "@own";
  public static final String VERB = "@verb";
  public static final String URL = "@url";
  public static final String PROVIDERS = "@providers";

  private Slots() {}

  public static boolean isCarried(String slot) {
    return slot.startsWith(CARRIED);
  }

  public static boolean isNote(String slot) {
    return slot.startsWith("!");
  }

  public static String key(String name) {
    return KEY + name.toLowerCase(Locale.ROOT);
  }

  /**
   * The slot of a map's or a list's entry. Keys that are not constant are told by their sources.
   */
  public static String entry(Value key) {
    if (key instanceof Constant constant) {
      return "[" + constant.value();
    }
    if (key instanceof Node node && node.isSymbolic() && !node.label().isEmpty()) {
      return "[" + node.label();
    }
    return "{" + Fingerprint.loose(key);
  }

  public static String index(int index) {
    return "[" + index;
  }

  public static boolean isEntry(String slot) {
    return slot.startsWith("[") || isVariableEntry(slot);
  }

  public static boolean isVariableEntry(String slot) {
    return slot.startsWith("{");
  }

  /** A field's name, or an entry's constant key. */
  public static String name(String slot) {
    return slot.startsWith("[") ? slot.substring(1) : slot;
  }

  /** The property that an accessor or a builder's method is named after. */
  public static String property(String method) {
    for (String prefix : List.of("get", "set", "with", "is")) {
      if (hasPrefix(method, prefix)) {
        int start = prefix.length();
        return Character.toLowerCase(method.charAt(start)) + method.substring(start + 1);
      }
    }
    return method;
  }

  /** Whether a name starts with that word, and another word follows. */
  public static boolean hasPrefix(String method, String prefix) {
    return method.length() > prefix.length()
        && method.startsWith(prefix)
        && Character.isUpperCase(method.charAt(prefix.length()));
  }
}
