package dev.idemlint.core.flow;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps wide call graphs from running away. A call that has been entered often for one line of a
 * scope's body is entered again only with a new kind of arguments.
 */
final class Visits {
  private static final int MAX_FROM_ONE_PLACE = 24;

  /** Many strategies may hand the same request to the providers that they share. */
  private static final int MAX_WITH_ONE_REQUEST = 2;

  /** The calls are told apart by their place or by their arguments. */
  private record Group(MethodDef method, @Nullable Pass pass, Place line, Object likeness) {}

  /** What about an argument can change a finding. */
  private enum Trait {
    NULL,
    CONSTANT,
    FRESH,
    KEY,
    CONSTANT_KEY
  }

  private final Machine machine;
  private final Map<Group, Tally> tallies = new HashMap<>();

  Visits(Machine machine) {
    this.machine = machine;
  }

  /** Gives what {@code call} gives, or what it gave for an earlier call that was like this one. */
  Value enter(
      MethodDef method, Place line, List<Value> given, boolean sends, Supplier<Value> call) {
    Supplier<Value> fromHere =
        () -> tally(method, line, machine.place()).enter(MAX_FROM_ONE_PLACE, given, call);
    boolean shared =
        sends
            && !method.is(Modifier.STATIC)
            && given.size() > 1
            && given.get(0) instanceof Node receiver
            && receiver.origin().isOutside();
    if (!shared) {
      return fromHere.get();
    }
    List<Value> request = given.subList(1, given.size());
    return tally(method, line, request).enter(MAX_WITH_ONE_REQUEST, request, fromHere);
  }

  private Tally tally(MethodDef method, Place line, Object likeness) {
    return tallies.computeIfAbsent(
        new Group(method, machine.pass(), line, likeness), unused -> new Tally());
  }

  private List<Set<Object>> kindOf(List<Value> arguments) {
    List<Set<Object>> kind = new ArrayList<>();
    for (Value argument : arguments) {
      Set<Object> traits = new HashSet<>();
      if (argument instanceof Constant) {
        traits.add(Constant.isNull(argument) ? Trait.NULL : Trait.CONSTANT);
      }
      for (Value held : Contents.reachable(List.of(argument), machine.state().heap())) {
        if (held.mayBeFresh()) {
          traits.add(Trait.FRESH);
        }
        if (held instanceof Closure function) {
          traits.add(function.body());
        } else if (held instanceof Node node && node.origin() == Origin.OBJECT) {
          traits.add(node.type());
        } else if (held instanceof Node key && key.origin() == Origin.KEY) {
          traits.add(key.parts().get(0) instanceof Constant ? Trait.CONSTANT_KEY : Trait.KEY);
        }
      }
      kind.add(traits);
    }
    return kind;
  }

  private final class Tally {
    private final Map<List<Set<Object>>, Value> results = new HashMap<>(0);
    private int count;

    Value enter(int limit, List<Value> arguments, Supplier<Value> call) {
      if (++count < limit) {
        return call.get();
      }
      List<Set<Object>> kind = kindOf(arguments);
      // The null stands in while the call is under way.
      Value result = results.putIfAbsent(kind, Constant.NULL);
      if (result == null) {
        result = call.get();
        results.put(kind, result);
      }
      return result;
    }
  }
}
