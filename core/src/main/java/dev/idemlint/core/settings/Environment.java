package dev.idemlint.core.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The configuration as it is while some profiles are active. */
final class Environment {
  /** Placeholders can refer to each other in a circle, or multiply. */
  private static final int MOST_PLACEHOLDERS = 64;

  private static final int LONGEST_VALUE = 65_536;

  private final Set<String> profiles;
  private final List<SettingsDocument> strongestFirst = new ArrayList<>();

  Environment(List<SettingsDocument> weakestFirst, Set<String> profiles) {
    this.profiles = profiles;
    for (int i = weakestFirst.size() - 1; i >= 0; i--) {
      SettingsDocument document = weakestFirst.get(i);
      if (document.conditions().stream().allMatch(it -> ProfileExpression.holds(it, profiles))) {
        strongestFirst.add(document);
      }
    }
  }

  Set<String> profiles() {
    return profiles;
  }

  /** The key's value with its placeholders still in it. */
  @Nullable String written(String key) {
    String spelling = SettingsDocument.key(key);
    for (SettingsDocument document : strongestFirst) {
      String value = document.values().get(spelling);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  /** Null if the key is not set, or holds a placeholder that cannot be resolved. */
  @Nullable String value(String key) {
    String written = written(key);
    return written == null ? null : resolve(written);
  }

  boolean hasKeyUnder(String prefix) {
    String start = SettingsDocument.key(prefix);
    return strongestFirst.stream()
        .flatMap(document -> document.values().keySet().stream())
        .anyMatch(key -> key.startsWith(start));
  }

  /** Replaces each {@code ${key}} or {@code ${key:default}}; null if one has no value. */
  @Nullable String resolve(String written) {
    return resolve(written, true);
  }

  @Nullable String resolve(String written, boolean withDefaults) {
    String text = written;
    for (int round = 0; round < MOST_PLACEHOLDERS && text.length() < LONGEST_VALUE; round++) {
      int open = text.indexOf("${");
      int close = open < 0 ? -1 : closing(text, open + 2);
      if (close < 0) {
        return text;
      }
      String inside = text.substring(open + 2, close);
      int colon = inside.indexOf(':');
      String value = written((colon < 0 ? inside : inside.substring(0, colon)).strip());
      if (value == null && (colon < 0 || !withDefaults)) {
        return null;
      }
      // Micronaut puts a default that has a colon of its own between backticks.
      String replacement = value != null ? value : inside.substring(colon + 1).replace("`", "");
      text = text.substring(0, open) + replacement + text.substring(close + 1);
    }
    return null;
  }

  private static int closing(String text, int from) {
    int depth = 1;
    for (int i = from; i < text.length(); i++) {
      depth += text.charAt(i) == '{' ? 1 : 0;
      depth -= text.charAt(i) == '}' ? 1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** The items of a list, which has commas between them. */
  static List<String> items(@Nullable String list) {
    if (list == null) {
      return List.of();
    }
    List<String> items = new ArrayList<>(List.of(list.split(",", -1)));
    items.replaceAll(String::strip);
    items.removeIf(String::isEmpty);
    return items;
  }
}
