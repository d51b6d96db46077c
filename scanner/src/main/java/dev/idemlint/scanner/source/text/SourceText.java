package dev.idemlint.scanner.source.text;

import dev.idemlint.core.ir.Place;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The text of a file, with the way between its offsets and places. */
public final class SourceText {
  private final String path;
  private final String text;
  private final @Nullable Place cause;
  private volatile int @Nullable [] lineStarts;

  public SourceText(String path, String text) {
    this(path, text, null);
  }

  private SourceText(String path, String text, @Nullable Place cause) {
    this.path = path;
    this.text = text;
    this.cause = cause;
  }

  /** Code that nobody wrote. All of it stands at the place that implies it. */
  public static SourceText generated(String text, Place cause) {
    return new SourceText(cause.path(), text, cause);
  }

  public boolean isGenerated() {
    return cause != null;
  }

  public String text(Place place) {
    return text.substring(startOf(place), endOf(place));
  }

  public String path() {
    return path;
  }

  public String text() {
    return text;
  }

  public Place place(int from, int to) {
    if (cause != null) {
      return cause;
    }
    int[] starts = lineStarts();
    int line = lineOf(from);
    int endLine = lineOf(to);
    return new Place(
        path, line, from - starts[line - 1] + 1, endLine, to - starts[endLine - 1] + 1);
  }

  public int startOf(Place place) {
    return lineStarts()[place.line() - 1] + place.column() - 1;
  }

  public int endOf(Place place) {
    return lineStarts()[place.endLine() - 1] + place.endColumn() - 1;
  }

  int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      char[] chars = text.toCharArray();
      starts = new int[64];
      int count = 1;
      for (int i = 0; i < chars.length; i++) {
        char c = chars[i];
        if (c == '\n' || (c == '\r' && (i + 1 == chars.length || chars[i + 1] != '\n'))) {
          starts = count < starts.length ? starts : Arrays.copyOf(starts, count * 2);
          starts[count++] = i + 1;
        }
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }
}
