package dev.idemlint.scanner.source.text;

import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.ir.Place;
import org.jspecify.annotations.Nullable;

/** The text of a file, with the way between its offsets and places. */
public final class SourceText {
  private final String path;
  private final String text;
  private final @Nullable Place cause;
  private volatile @Nullable EditableText lines;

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
    return cause != null ? cause : lines().place(from, to);
  }

  public int startOf(Place place) {
    return lines().start(place);
  }

  public int endOf(Place place) {
    return lines().end(place);
  }

  int lineOf(int offset) {
    return place(offset, offset).line();
  }

  /** Most files that are skimmed never need their lines counted. */
  private EditableText lines() {
    EditableText counted = lines;
    if (counted == null) {
      counted = new EditableText(path, text);
      lines = counted;
    }
    return counted;
  }
}
