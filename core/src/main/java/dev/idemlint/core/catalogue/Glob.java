package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.List;

/** The wildcards of catalogue patterns: {@code *} for any text, and {@code {a,b}} for either. */
public final class Glob {
  private Glob() {}

  /** The patterns without braces that {@code pattern} stands for. */
  public static List<String> expand(String pattern) {
    int open = pattern.indexOf('{');
    int close = pattern.indexOf('}', open + 1);
    if (open < 0 || close < 0) {
      return List.of(pattern);
    }
    List<String> all = new ArrayList<>();
    List<String> tails = expand(pattern.substring(close + 1));
    for (String option : pattern.substring(open + 1, close).split(",", -1)) {
      for (String tail : tails) {
        all.add(pattern.substring(0, open) + option.strip() + tail);
      }
    }
    return all;
  }

  static boolean anyMatches(List<String> patterns, String text) {
    for (int i = 0; i < patterns.size(); i++) {
      if (matches(patterns.get(i), text)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a pattern without braces matches all of {@code text}. */
  public static boolean matches(String pattern, String text) {
    if (differAt(pattern, 0, text, 0)
        || differAt(pattern, pattern.length() - 1, text, text.length() - 1)) {
      return false;
    }

    int at = 0;
    int read = 0;
    int star = -1;
    int readAtStar = 0;
    while (read < text.length()) {
      if (at < pattern.length() && pattern.charAt(at) == '*') {
        star = at++;
        readAtStar = read;
      } else if (at < pattern.length() && pattern.charAt(at) == text.charAt(read)) {
        at++;
        read++;
      } else if (star >= 0) {
        at = star + 1;
        read = ++readAtStar;
      } else {
        return false;
      }
    }
    while (at < pattern.length() && pattern.charAt(at) == '*') {
      at++;
    }
    return at == pattern.length();
  }

  /** Most patterns fail at their first or last letter. */
  private static boolean differAt(String pattern, int at, String text, int read) {
    return !pattern.isEmpty()
        && !text.isEmpty()
        && pattern.charAt(at) != '*'
        && pattern.charAt(at) != text.charAt(read);
  }
}
