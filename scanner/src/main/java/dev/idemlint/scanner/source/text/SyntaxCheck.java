package dev.idemlint.scanner.source.text;

import java.util.HashSet;
import java.util.Set;

/** Tells which texts of one Java file have a syntax error, while it is being edited. */
public final class SyntaxCheck {
  /** The methods and constructors of the last text that had none. */
  private Set<String> sound = Set.of();

  /** Parses no body that was sound before, since an edit leaves most of a large file as it is. */
  public boolean passes(String text) {
    Set<String> callables = new HashSet<>();
    boolean passes =
        Snippet.file(
                UnicodeEscapes.translate(text),
                member -> {
                  String code = member.text();
                  callables.add(code);
                  return sound.contains(code);
                })
            .isPresent();
    if (passes) {
      sound = callables;
    }
    return passes;
  }
}
