package dev.idemlint.core.value;

import org.jspecify.annotations.Nullable;

/**
 * Ties an item or a counter to its loop.
 *
 * @param from the first value that a counter can still have, where that is known
 */
public record Progression(Scope loop, @Nullable Long from, long step) implements Node.Detail {
  public static boolean belongsTo(Node node, Scope loop) {
    return node.detail() instanceof Progression progression && progression.loop == loop;
  }
}
