package dev.idemlint.core.fix;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Replaces the text from {@code start} up to {@code end}, both counted in UTF-16 units. */
public record TextEdit(int start, int end, String replacement) {
  static TextEdit insert(int offset, String text) {
    return new TextEdit(offset, offset, text);
  }

  /**
   * Applies edits that do not overlap. An edit that is given twice, as an import can be, counts
   * once.
   */
  public static String apply(Collection<TextEdit> edits, String text) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (TextEdit edit : inOrder(edits)) {
      result.append(text, copied, edit.start).append(edit.replacement);
      copied = edit.end;
    }
    return result.append(text, copied, text.length()).toString();
  }

  /** The distinct edits in the order of the text. */
  public static List<TextEdit> inOrder(Collection<TextEdit> edits) {
    return edits.stream()
        .distinct()
        .sorted(Comparator.comparingInt(TextEdit::start).thenComparingInt(TextEdit::end))
        .toList();
  }

  boolean overlaps(TextEdit other) {
    return !equals(other) && start < other.end && other.start < end;
  }
}
