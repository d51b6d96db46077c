package dev.idemlint.cli.lsp;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.List;

/** Where the lines of the analysed text stand in the editor's, while the two differ. */
final class LineShift {
  private final List<AbstractDelta<String>> changes;

  LineShift(String analysed, String shown) {
    this.changes =
        analysed.equals(shown)
            ? List.of()
            : DiffUtils.diff(analysed.lines().toList(), shown.lines().toList()).getDeltas();
  }

  /** Lines count from 0. One that was replaced goes to what replaced it. */
  int apply(int line) {
    int shift = 0;
    for (AbstractDelta<String> change : changes) {
      Chunk<String> from = change.getSource();
      Chunk<String> to = change.getTarget();
      int depth = line - from.getPosition();
      if (depth < 0) {
        break;
      }
      if (depth < from.size()) {
        return to.getPosition() + Math.min(depth, Math.max(to.size() - 1, 0));
      }
      shift += to.size() - from.size();
    }
    return line + shift;
  }
}
