package dev.idemlint.scanner.report;

import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Sources;
import java.util.ArrayList;
import java.util.List;

/** One line of source, split where a place's mark begins and ends. */
record Excerpt(int number, String before, String marked, String after) {
  private static final int MOST_MARKED_LINES = 5;
  private static final int MOST_CHARACTERS = 120;

  /** The lines of a place and of its surroundings; none if the source is not at hand. */
  static List<Excerpt> of(Place place, Sources sources, int context) {
    List<String> lines = sources.lines(place.path());
    List<Excerpt> excerpts = new ArrayList<>();
    if (place.line() < 1 || place.line() > lines.size()) {
      return excerpts;
    }
    int lastMarked = Math.min(place.endLine(), place.line() + MOST_MARKED_LINES - 1);
    int last = Math.min(lines.size(), Math.max(place.line(), lastMarked) + context);
    for (int number = Math.max(1, place.line() - context); number <= last; number++) {
      excerpts.add(split(place, number, lines.get(number - 1).stripTrailing()));
    }
    return excerpts;
  }

  private static Excerpt split(Place place, int number, String line) {
    if (number < place.line() || number > place.endLine()) {
      return new Excerpt(number, "", "", head(line));
    }
    boolean hasColumns = place.column() > 0;
    int indent = line.length() - line.stripLeading().length();
    int start = hasColumns && number == place.line() ? place.column() - 1 : indent;
    int end = hasColumns && number == place.endLine() ? place.endColumn() - 1 : line.length();
    start = Math.min(start, line.length());
    end = Math.max(start, Math.min(end, line.length()));
    String before =
        start > MOST_CHARACTERS
            ? "..." + line.substring(start - MOST_CHARACTERS / 2, start)
            : line.substring(0, start);
    return new Excerpt(
        number, shown(before), head(line.substring(start, end)), head(line.substring(end)));
  }

  private static String head(String text) {
    return shown(
        text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "..." : text);
  }

  private static String shown(String text) {
    return Printable.line(text.replace("\t", "    "));
  }
}
