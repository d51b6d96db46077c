package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits names, however they are written, into lower-case words. */
final class NameWords {
  private NameWords() {}

  /** {@code [get, http, url]} for {@code getHTTPUrl}, {@code GET_HTTP_URL} and the like. */
  static List<String> of(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      boolean letter = i < text.length() && Character.isLetter(text.charAt(i));
      if (!letter || (i > start && startsWord(text, i))) {
        if (i > start) {
          words.add(text.substring(start, i).toLowerCase(Locale.ROOT));
        }
        start = letter ? i : i + 1;
      }
    }
    return words;
  }

  /** Whether some of the words in a row spell the name, as {@code pay, pal} do {@code paypal}. */
  static boolean spell(List<String> words, String name) {
    for (int first = 0; first < words.size(); first++) {
      int spelt = 0;
      for (int i = first; i < words.size() && name.startsWith(words.get(i), spelt); i++) {
        spelt += words.get(i).length();
        if (spelt == name.length()) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean startsWord(String text, int at) {
    return Character.isUpperCase(text.charAt(at))
        && (Character.isLowerCase(text.charAt(at - 1))
            || (at + 1 < text.length() && Character.isLowerCase(text.charAt(at + 1))));
  }
}
