package dev.idemlint.scanner;

import dev.idemlint.core.ir.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The text of the files that findings point into, each read at most once. */
public final class Sources {
  private final Function<String, Optional<String>> reader;
  private final Map<String, Optional<String>> texts = new HashMap<>();
  private final Map<String, List<String>> lines = new HashMap<>();

  /** The reader gives a path's text, or nothing where the source is not at hand, as in a jar. */
  public Sources(Function<String, Optional<String>> reader) {
    this.reader = reader;
  }

  public Optional<String> text(String path) {
    return texts.computeIfAbsent(path, reader);
  }

  /** The file's lines without their ends; none if it is not at hand. */
  public List<String> lines(String path) {
    return lines.computeIfAbsent(path, key -> text(key).orElse("").lines().toList());
  }

  /** The code that a place spans; empty if it has no columns or its source is not at hand. */
  public String code(Place place) {
    List<String> all = lines(place.path());
    if (place.column() == 0 || place.line() < 1 || place.endLine() > all.size()) {
      return "";
    }
    StringBuilder code = new StringBuilder();
    for (int number = place.line(); number <= place.endLine(); number++) {
      String line = all.get(number - 1);
      int end =
          number == place.endLine()
              ? Math.max(0, Math.min(place.endColumn() - 1, line.length()))
              : line.length();
      int start = number == place.line() ? Math.min(place.column() - 1, end) : 0;
      code.append(number == place.line() ? "" : "\n").append(line, start, end);
    }
    return code.toString();
  }
}
