package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A URL as far as the code spells it out, in lower case and without its query.
 *
 * @param whole all of it, with doubled and final slashes dropped
 * @param host empty where the code does not show one
 * @param path the path as it was written, whose letter case divides words
 * @param segments those of the path, without the variable that stands for a base URL
 */
record Url(String whole, String host, String path, List<String> segments) {
  static final String VARIABLE = "{}";
  private static final int TELLING_SEGMENTS = 3;
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$?\\{[^{}]*+}|%(\\d\\$)?[sd]");

  static Url of(String written) {
    String text = PLACEHOLDER.matcher(written.strip()).replaceAll(VARIABLE);
    text = text.substring(0, (text + "?").indexOf('?'));
    String host = "";
    String path = text.startsWith(VARIABLE) ? text.substring(VARIABLE.length()) : text;
    int scheme = text.indexOf("://");
    if (scheme >= 0) {
      int end = (text + "/").indexOf('/', scheme + 3);
      host = text.substring(scheme + 3, end).toLowerCase(Locale.ROOT);
      host = host.substring(0, (host + ":").indexOf(':')).replace(VARIABLE, "");
      path = text.substring(end);
    }
    List<String> segments = new ArrayList<>();
    for (String segment : path.toLowerCase(Locale.ROOT).split("/", -1)) {
      if (!segment.isEmpty()) {
        segments.add(segment);
      }
    }
    String whole = text.toLowerCase(Locale.ROOT).replace("//", "/");
    return new Url(
        whole.endsWith("/") ? whole.substring(0, whole.length() - 1) : whole, host, path, segments);
  }

  /** The variables of a template, with their braces. */
  static List<String> variablesOf(String template) {
    return PLACEHOLDER.matcher(template).results().map(MatchResult::group).toList();
  }

  /**
   * Whether the path is too long or too odd for two APIs to share by chance, as they do {@code
   * /v1/payouts}.
   */
  boolean isTelling() {
    return path.contains("_")
        || segments.stream().filter(it -> !it.equals(VARIABLE)).count() >= TELLING_SEGMENTS;
  }

  /** Whether its host is one of these or lies below one. */
  boolean isAt(List<String> hosts) {
    for (String known : hosts) {
      if (host.equals(known) || host.endsWith("." + known)) {
        return true;
      }
    }
    return false;
  }
}
