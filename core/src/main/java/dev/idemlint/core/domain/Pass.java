package dev.idemlint.core.domain;

import org.jspecify.annotations.Nullable;

/** One execution of a scope's body. Two are enough to show what changes between them. */
public record Pass(Scope scope, int number) {
  public @Nullable Pass outer() {
    return scope.opening().pass();
  }
}
