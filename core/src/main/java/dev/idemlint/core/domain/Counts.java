package dev.idemlint.core.domain;

import dev.idemlint.core.catalogue.FreshSource;
import org.jspecify.annotations.Nullable;

/** What is known of the values that a counter can have. */
public final class Counts {
  private Counts() {}

  /** Null for what is no counter. */
  public static Detail.@Nullable Progression of(Value value) {
    if (!(value instanceof Node node) || node.origin() == Origin.ITEM) {
      return null;
    }
    Pass pass = node.createdAt().pass();
    if (node.origin() == Origin.FRESH
        && node.source() == FreshSource.ATTEMPT
        && pass != null
        && pass.number() == 2) {
      // A library's count of attempts is past zero in any but the first.
      return new Detail.Progression(null, 1L, 1);
    }
    return node.detail() instanceof Detail.Progression progression ? progression : null;
  }

  /** What a node is one step from, as {@code n + 1} and {@code n++} are from {@code n}; or null. */
  public static @Nullable Value stepsFrom(Node node) {
    if (node.is(Mark.SUM)
        && node.parts().size() == 2
        && node.parts().get(1) instanceof Constant step
        && step.value() instanceof Number) {
      return node.parts().get(0);
    }
    return node.origin() == Origin.FRESH
            && node.source() == FreshSource.COUNTER
            && !node.parts().isEmpty()
        ? node.parts().get(0)
        : null;
  }
}
