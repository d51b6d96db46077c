package dev.idemlint.core.value;

import dev.idemlint.core.ir.Types;
import java.util.List;

/** What the engine knows of a run-time value. Values are compared by identity. */
public sealed interface Value permits Constant, Node, Choice, Closure, Condition {
  /** The values that this one is made of, or that it was asked for with. */
  List<Value> parts();

  /** The values that this one is on different paths. */
  default List<Value> options() {
    return List.of(this);
  }

  /** Whether a fresh value went into it. What has been stored in it since is not counted. */
  default boolean mayBeFresh() {
    return false;
  }

  default String type() {
    return Types.UNKNOWN;
  }
}
