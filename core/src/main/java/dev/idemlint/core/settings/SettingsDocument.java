package dev.idemlint.core.settings;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One part of a configuration file.
 *
 * @param conditions the profile expressions that must all hold for it to count
 * @param values by {@link #key}; a list's items have commas between them
 */
record SettingsDocument(List<String> conditions, Map<String, String> values) {

  /** The one spelling of {@code max-attempts}, {@code maxAttempts} and {@code MAX_ATTEMPTS}. */
  static String key(String written) {
    StringBuilder key = new StringBuilder(written.length());
    for (int i = 0; i < written.length(); i++) {
      char letter = written.charAt(i);
      boolean divides = letter == '.' || letter == '[' || letter == '$';
      if (divides && !key.isEmpty() && key.charAt(key.length() - 1) != '.') {
        key.append('.');
      } else if (!divides && "-_]\"".indexOf(letter) < 0) {
        key.append(letter);
      }
    }
    return key.toString().toLowerCase(Locale.ROOT);
  }
}
