package dev.idemlint.core.fix;

import dev.idemlint.core.ir.Place;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's text, with the way between offsets and places. A byte order mark takes no column. */
public final class EditableText {
  private final String path;
  private final String text;
  private final int[] lineStarts;

  public EditableText(String path, String text) {
    this.path = path;
    this.text = text;
    this.lineStarts = lineStarts(text);
  }

  private static int[] lineStarts(String text) {
    int[] starts = new int[text.length() / 32 + 2];
    starts[0] = text.startsWith("\uFEFF") ? 1 : 0;
    int count = 1;
    int feed = text.indexOf('\n');
    int carriage = text.indexOf('\r');
    while (feed >= 0 || carriage >= 0) {
      boolean alone = carriage >= 0 && (feed < 0 || carriage < feed - 1);
      int start = (alone ? carriage : feed) + 1;
      starts = count < starts.length ? starts : Arrays.copyOf(starts, 2 * count);
      starts[count++] = start;
      feed = feed < 0 || feed >= start ? feed : text.indexOf('\n', start);
      carriage = carriage < 0 || carriage >= start ? carriage : text.indexOf('\r', start);
    }
    return Arrays.copyOf(starts, count);
  }

  public String path() {
    return path;
  }

  public boolean isKotlin() {
    return path.endsWith(".kt");
  }

  public String text() {
    return text;
  }

  /** The offset of a line and column, both from 1, or of the nearest place that exists. */
  public int offset(int line, int column) {
    if (line > lineStarts.length) {
      return text.length();
    }
    int start = lineStarts[Math.max(line, 1) - 1];
    return start + Math.min(Math.max(column, 1) - 1, lineEnd(start) - start);
  }

  public Place place(TextEdit edit) {
    return place(edit.start(), edit.end());
  }

  public Place place(int start, int end) {
    int first = lineIndex(start);
    int last = lineIndex(end);
    return new Place(path, first + 1, column(start, first), last + 1, column(end, last));
  }

  /** Where a place starts. One without columns starts after its line's indentation. */
  public int start(Place place) {
    int offset = offset(place.line(), place.column());
    return place.column() == 0 ? offset + indentation(offset).length() : offset;
  }

  public int end(Place place) {
    return offset(place.endLine(), place.endColumn() == 0 ? Integer.MAX_VALUE : place.endColumn());
  }

  int lineStart(int offset) {
    return lineStarts[lineIndex(offset)];
  }

  /** Where the line's text ends, before its line break. */
  int lineEnd(int offset) {
    int end = offset;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  int nextLineStart(int offset) {
    int next = lineIndex(offset) + 1;
    return next < lineStarts.length ? lineStarts[next] : text.length();
  }

  /** The line break in use at an offset, since a file can mix them. */
  String lineBreak(int offset) {
    int line = Math.min(lineIndex(offset), lineStarts.length - 2);
    return line < 0 ? "\n" : text.substring(lineEnd(lineStarts[line]), lineStarts[line + 1]);
  }

  String indentation(int offset) {
    String line = text.substring(lineStart(offset), lineEnd(offset));
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  boolean startsLine(int offset) {
    return text.substring(lineStart(offset), offset).isBlank();
  }

  /** What sets new text apart from the text at an offset: a line of its own if that has one. */
  String separatorBefore(int offset) {
    return startsLine(offset) ? lineBreak(offset) + indentation(offset) : " ";
  }

  /** Code that stood at one indentation, with its later lines at that of an offset's line. */
  String reindented(String code, String oldIndentation, int offset) {
    return code.replaceAll(
        "(\\R)" + Pattern.quote(oldIndentation),
        "$1" + Matcher.quoteReplacement(indentation(offset)));
  }

  private int column(int offset, int line) {
    return Math.max(offset - lineStarts[line], 0) + 1;
  }

  private int lineIndex(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found : Math.max(-found - 2, 0);
  }
}
