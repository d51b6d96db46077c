package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Types;
import java.util.List;

/** What the engine knows of a run-time value. Values are immutable, and compared by identity. */
public sealed interface Value permits Constant, Node, Choice, Condition {
  /** The values that this one is made of, or that it was asked for with. */
  List<Value> parts();

  Digest digest();

  /** The values that this one is on different paths. */
  default List<Value> options() {
    return List.of(this);
  }

  /** Whether a fresh value went into it. What has been stored in it since is not counted. */
  default boolean mayBeFresh() {
    return digest().freshness() != 0;
  }

  default String type() {
    return Types.UNKNOWN;
  }
}
