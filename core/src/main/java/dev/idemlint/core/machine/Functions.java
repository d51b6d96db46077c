package dev.idemlint.core.machine;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a library's model calls back into the program. */
public interface Functions {
  /** Whether the value is a lambda, or an object that implements a library's callback. */
  boolean isFunction(Value value);

  /** Calls a function. Missing arguments are unknown, and spare ones are dropped. */
  Value call(Value function, List<Value> arguments);

  /** Runs a method of the program, with the annotations on it. */
  Value run(MethodDef method, @Nullable Value receiver, List<Value> arguments);

  /** What {@code toString} or {@code hashCode} gives for a value. */
  Value describe(Value value, String method);

  /** Runs the listeners of an in-process event. */
  void publish(Value event);
}
