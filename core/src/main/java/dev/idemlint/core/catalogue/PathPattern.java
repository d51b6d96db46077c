package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.List;

/**
 * An endpoint's path, such as {@code /v1/payments/{id}/cancel}. A name in braces is any one
 * segment, and several with commas between them are alternatives.
 */
final class PathPattern {
  private final String glob;
  private final List<String> segments;

  private PathPattern(String form) {
    this.glob = form;
    this.segments = List.of(form.substring(form.startsWith("/") ? 1 : 0).split("/"));
  }

  static List<PathPattern> of(Entry entry) {
    List<PathPattern> patterns = new ArrayList<>();
    for (String path : entry.lowerCase(Attribute.PATHS)) {
      for (String form : forms(path)) {
        patterns.add(new PathPattern(form));
      }
    }
    return patterns;
  }

  /** The paths without alternatives that one stands for, with its variables' names dropped. */
  static List<String> forms(String path) {
    int open = path.indexOf('{');
    int close = path.indexOf('}', open + 1);
    if (open < 0 || close < 0) {
      return List.of(path);
    }
    String group = path.substring(open, close + 1);
    List<String> tails = forms(path.substring(close + 1));
    List<String> all = new ArrayList<>();
    for (String option : group.contains(",") ? Glob.expand(group) : List.of(Url.VARIABLE)) {
      for (String tail : tails) {
        all.add(path.substring(0, open) + option + tail);
      }
    }
    return all;
  }

  /** The loose reading of a user's path: as the URL's end, or with a {@code *} across slashes. */
  boolean describes(Url url) {
    return ends(url) || Glob.matches(glob, url.whole());
  }

  /** Whether the URL's path ends with this one. */
  boolean ends(Url url) {
    return url.segments().size() >= segments.size() && agree(url.segments(), segments.size());
  }

  /**
   * Whether a path without a host is this one, or its end where an unseen base URL holds the start.
   *
   * @param anyEnd whether even one common word, such as {@code /refunds}, is enough of an end
   */
  boolean continuesBase(Url url, boolean anyEnd) {
    List<String> shown = url.segments();
    while (shown.size() > segments.size() && shown.get(0).equals(Url.VARIABLE)) {
      shown = shown.subList(1, shown.size());
    }
    if (shown.isEmpty() || shown.size() > segments.size() || !agree(shown, shown.size())) {
      return false;
    }
    List<String> end = segments.subList(segments.size() - shown.size(), segments.size());
    boolean hasWord = end.stream().anyMatch(segment -> !segment.equals(Url.VARIABLE));
    return end.size() == segments.size()
        || (hasWord && (anyEnd || end.size() > 1 || end.get(0).contains("_")));
  }

  private boolean agree(List<String> shown, int count) {
    for (int back = 1; back <= count; back++) {
      String wanted = segments.get(segments.size() - back);
      String found = shown.get(shown.size() - back);
      boolean fits =
          wanted.equals(Url.VARIABLE)
              || Glob.matches(wanted, found)
              || (wanted.endsWith("*") && back > 1 && found.equals(Url.VARIABLE));
      if (!fits) {
        return false;
      }
    }
    return true;
  }
}
