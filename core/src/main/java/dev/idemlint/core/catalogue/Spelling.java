package dev.idemlint.core.catalogue;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;

/** How names are written in TOML, and which one a misspelt name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** {@code header-name} for {@code HEADER_NAME}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The valid name that is the fewest edits from {@code written}, letter case aside. */
  public static String nearest(String written, Collection<String> valid) {
    String lower = written.toLowerCase(Locale.ROOT);
    return Collections.min(
        valid,
        Comparator.<String>comparingInt(name -> distance(lower, name.toLowerCase(Locale.ROOT)))
            .thenComparing(name -> !name.startsWith(written)));
  }

  private static int distance(String from, String to) {
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, column -> column);
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
