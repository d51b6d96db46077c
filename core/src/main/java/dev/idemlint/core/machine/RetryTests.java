package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Value;
import java.util.List;

/**
 * The tests by which a library's retry decides to repeat. Each value's options are functions, class
 * literals, or unknown values for what cannot be seen. A null constant stands for no test.
 *
 * @param accepting the failures to repeat on
 * @param refusing the failures not to repeat on, even if they are accepted
 * @param ofResult the results to repeat on
 */
public record RetryTests(Value accepting, Value refusing, Value ofResult) {
  public static final RetryTests NONE = new RetryTests(Constant.NULL, Constant.NULL, Constant.NULL);

  /** Reads them from what {@link #partsWith} has given. */
  public static RetryTests in(List<Value> parts) {
    return parts.size() == 1 ? NONE : new RetryTests(parts.get(1), parts.get(2), parts.get(3));
  }

  /** The parts of a function or a publisher that will retry the callback later. */
  public List<Value> partsWith(Value callback) {
    return equals(NONE) ? List.of(callback) : List.of(callback, accepting, refusing, ofResult);
  }
}
