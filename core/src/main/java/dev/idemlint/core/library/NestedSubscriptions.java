package dev.idemlint.core.library;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A publisher whose error handler assembles the same publisher again. It is recursion, but the
 * method has returned by the time that it happens.
 */
final class NestedSubscriptions {
  private static final int MAX_NESTING = 4;

  private final Machine machine;
  private final Map<Place, Integer> underWay = new HashMap<>();

  NestedSubscriptions(Machine machine) {
    this.machine = machine;
  }

  /** Subscribes to the stage that was assembled at that moment. */
  Value subscribe(Moment assembly, Supplier<Value> stage) {
    int nesting = underWay.merge(assembly.place(), 1, Integer::sum);
    Value result =
        nesting > MAX_NESTING * 2
            ? Constant.NULL
            : nesting > 1 ? again(assembly.frame().member(), stage) : stage.get();
    underWay.merge(assembly.place(), -1, Integer::sum);
    return result;
  }

  private Value again(MethodDef method, Supplier<Value> stage) {
    if (!machine.state().outcome().mayBe(Outcome.FAILED.or(Outcome.UNPAID))) {
      return stage.get();
    }
    Repeater repeater = new Repeater(machine);
    for (Scope scope : machine.now().scopes()) {
      if (scope.form() == Scope.Form.RECURSION && method.equals(scope.body())) {
        return Pass.numberOf(machine.pass(), scope) == 1
            ? repeater.pass(scope, 2, stage)
            : Constant.NULL;
      }
    }
    return repeater.pass(repeater.openRecursion(method, method), 1, stage);
  }
}
