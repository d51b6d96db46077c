package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.ir.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * As much of one value as a callee sees without asking. Calls whose arguments have equal shapes,
 * and give equal answers, share a summary.
 */
sealed interface Shape {
  /** The shape as a parameter of that type has it. */
  default Shape declaredAs(String parameterType) {
    return this;
  }

  /**
   * A value that the callee gets as it is: null, a flag, a long-lived object, or a constant that it
   * asked for.
   */
  record Shared(@Nullable Object value) implements Shape {}

  /** The very object that an earlier input stands for. */
  record Alias(int input) implements Shape {}

  /** Any other value, for which the callee gets a new input. */
  record Input(
      Origin origin,
      String type,
      String label,
      String maker,
      int marks,
      @Nullable Detail detail,
      int freshness,
      List<Slot> announced)
      implements Shape {
    /** A loop's item has no type of its own. */
    @Override
    public Shape declaredAs(String parameterType) {
      return origin == Origin.ITEM
              && type.equals(Types.UNKNOWN)
              && !parameterType.equals(Types.OBJECT)
          ? new Input(origin, parameterType, label, maker, marks, detail, freshness, announced)
          : this;
    }
  }
}
