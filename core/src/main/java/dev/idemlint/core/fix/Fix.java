package dev.idemlint.core.fix;

import java.util.List;

/**
 * A change to one file.
 *
 * @param title what it does, as an editor's menu shows it
 * @param edits in the order of the text, none overlapping another
 */
public record Fix(String title, String path, List<TextEdit> edits) {
  public Fix {
    edits = TextEdit.inOrder(edits);
  }
}
