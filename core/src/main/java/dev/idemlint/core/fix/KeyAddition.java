package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a key before the code that repeats, and gives it to a send that had none. */
final class KeyAddition {
  private KeyAddition() {}

  static Optional<Fix> plan(SourceTree file, Repair.AddKey repair, LocalNames names) {
    KeyRecipe recipe =
        KeyRecipe.find(file, repair.send(), repair.library(), repair.operation()).orElse(null);
    SyntaxNode repeat =
        recipe == null ? null : file.repeatAround(recipe.send(), repair.repeat()).orElse(null);
    if (recipe == null || repeat == null) {
      return Optional.empty();
    }
    String key = names.fresh(KeyRecipe.VARIABLE, recipe.send());
    Optional<List<TextEdit>> passing = recipe.pass(key);
    Optional<Landing> landing = landing(file, repeat, recipe.reader());
    if (passing.isEmpty() || landing.isEmpty()) {
      return Optional.empty();
    }
    List<TextEdit> edits = new ArrayList<>(passing.get());
    String value = file.imports().shorten(KeyRecipe.NEW_KEY, edits);
    edits.addAll(landing.get().declare(file.declaration("String", key, value), "", ""));
    String title = "Make a key before the " + (repeat.is(Kind.LOOP) ? "retry loop" : "retry");
    return Optional.of(new Fix(title + " and send it", file.source().path(), edits));
  }

  /** Options that are built before the repeat need the key there, if they are built as often. */
  private static Optional<Landing> landing(SourceTree file, SyntaxNode repeat, SyntaxNode reader) {
    if (repeat.contains(reader)) {
      return Landing.before(file, repeat);
    }
    boolean isBuiltForEachRun =
        repeat
            .ancestors()
            .takeWhile(outer -> !outer.contains(reader))
            .noneMatch(outer -> outer.is(Kind.LOOP) || outer.isCallback() || outer.is(Kind.CLASS));
    return isBuiltForEachRun ? Landing.before(file, reader) : Optional.empty();
  }
}
