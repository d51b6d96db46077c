package dev.idemlint.core.value;

import org.jspecify.annotations.Nullable;

/** One execution of a scope's body. Two are enough to show what changes between them. */
public record Pass(Scope scope, int number) {
  public @Nullable Pass outer() {
    return scope.opening().pass();
  }

  /** The number of the pass of {@code scope} that is or encloses {@code pass}, or 0. */
  public static int numberOf(@Nullable Pass pass, Scope scope) {
    for (Pass at = pass; at != null; at = at.outer()) {
      if (at.scope == scope) {
        return at.number;
      }
    }
    return 0;
  }
}
