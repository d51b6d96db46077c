package dev.idemlint.scanner.source.resolve;

import java.util.Locale;

/** What a name is taken for where no declaration is in sight. */
public final class NamingConventions {
  /** Longer names in capitals are taken for constants, shorter ones for types such as UUID. */
  private static final int LONGEST_ACRONYM = 4;

  private NamingConventions() {}

  public static boolean isFieldLike(String name) {
    return !Character.isUpperCase(name.charAt(0))
        || name.indexOf('_') >= 0
        || (name.length() > LONGEST_ACRONYM && name.equals(name.toUpperCase(Locale.ROOT)));
  }
}
