package dev.idemlint.core.flow;

import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Sources;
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

  private record Result(Value value, Heap heap) {}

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
    if (isCheap(method)) {
      return call.get();
    }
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

  /** What these do to their receiver is all that they are for, and they cannot multiply calls. */
  private boolean isCheap(MethodDef method) {
    Body body = method.body();
    return method.name().equals(MethodDef.CONSTRUCTOR)
        || body == null
        || !machine.codebase().graph(body).hasCall();
  }

  private Tally tally(MethodDef method, Place line, Object likeness) {
    return tallies.computeIfAbsent(
        new Group(method, machine.pass(), line, likeness), unused -> new Tally());
  }

  private List<Set<Object>> kindOf(List<Value> arguments) {
    List<Set<Object>> kind = new ArrayList<>();
    for (Value argument : arguments) {
      Set<Object> traits = new HashSet<>();
      if (argument instanceof Constant constant) {
        traits.add(
            constant.value() instanceof Boolean flag
                ? flag
                : constant.value() == null ? Trait.NULL : Trait.CONSTANT);
      }
      for (Value held : Contents.reachable(List.of(argument), machine.state().heap())) {
        if (held.mayBeFresh()) {
          traits.add(Trait.FRESH);
        }
        // Skipped code is entered only if a key is seen to come from it.
        for (Node skipped : Sources.computing(held, Origin.SKIPPED)) {
          traits.addAll(skipped.doubts());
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
    private final Map<List<Set<Object>>, Result> results = new HashMap<>(0);
    private int count;

    Value enter(int limit, List<Value> arguments, Supplier<Value> call) {
      if (++count < limit) {
        return call.get();
      }
      List<Set<Object>> kind = kindOf(arguments);
      // The null stands in while the call is under way.
      Result known = results.putIfAbsent(kind, new Result(Constant.NULL, Heap.EMPTY));
      if (known != null) {
        return restored(known);
      }
      Value value = call.get();
      results.put(kind, new Result(value, machine.state().heap()));
      return value;
    }
  }

  /** The objects of a result were made on another path, and would be empty on this one. */
  private Value restored(Result result) {
    for (Value held : Contents.reachable(List.of(result.value), result.heap)) {
      if (held instanceof Node object && machine.state().heap().slots(object).isEmpty()) {
        machine.memory().writeAll(object, result.heap.slots(object));
      }
    }
    return result.value;
  }
}
