package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.machine.State;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Functions that are handed to an executor, a scheduler or a message consumer. */
final class Tasks {
  private final Machine machine;
  private final Functions functions;
  private final Containers containers;
  private final Repeater repeater;
  private final Map<Value, Scope> forksByFuture = new HashMap<>();

  Tasks(Machine machine, Functions functions, Containers containers) {
    this.machine = machine;
    this.functions = functions;
    this.containers = containers;
    this.repeater = new Repeater(machine);
  }

  @Nullable Value trigger(Scope.Form form, Entry entry, Invocation call) {
    List<Value> tasks = tasks(call.arguments());
    if (tasks.isEmpty()) {
      return null;
    }
    Scope scope = repeater.open(form, "`" + call.name() + "`");
    if (entry.flag(Attribute.STORES_ARGUMENTS)) {
      scope.add(Scope.Trait.STORES_ARGUMENTS);
    }
    State before = machine.state();
    repeater.pass(scope, 1, () -> functions.call(tasks.get(0), List.of()));
    machine.setState(before);
    return call.receiver() != null ? call.receiver() : machine.unknown(call.type());
  }

  @Nullable Value fork(Entry entry, Invocation call) {
    List<Value> given = new ArrayList<>(call.arguments());
    given.addAll(containers.elements(call.argument(0)));
    List<Value> futures = new ArrayList<>();
    boolean race = entry.flag(Attribute.RACE) || isRace(call);
    for (Value task : tasks(given)) {
      futures.add(
          machine.at(
              machine.frame(), machine.place(), passFor(task), () -> start(task, call, race)));
    }
    if (futures.isEmpty()) {
      return null;
    }
    return call.name().equals("invokeAll")
        ? containers.listOf(call.type(), futures)
        : Choice.of(futures);
  }

  private List<Value> tasks(List<Value> candidates) {
    List<Value> tasks = new ArrayList<>(candidates);
    tasks.removeIf(candidate -> !functions.isFunction(candidate));
    if (tasks.isEmpty() && !candidates.isEmpty()) {
      machine.demands().needItself(candidates.get(0));
    }
    return tasks;
  }

  /** A task that a loop has put in a list belongs to the pass that made it. */
  private @Nullable Pass passFor(Value task) {
    Pass made = null;
    if (task instanceof Closure closure) {
      made = closure.birth().pass();
    } else if (task instanceof Node node && node.origin() == Origin.OBJECT) {
      made = node.birth().pass();
    }
    for (Pass at = made; at != null && at.scope().form() == Scope.Form.LOOP; at = at.outer()) {
      if (Objects.equals(at.outer(), machine.pass())) {
        return made;
      }
    }
    return machine.pass();
  }

  private Value start(Value task, Invocation call, boolean race) {
    Scope fork = repeater.open(Scope.Form.FORK, "`" + call.name() + "`");
    if (race) {
      fork.add(Scope.Trait.RACE);
    }
    machine.recording().forks().put(fork, machine.state().past());
    machine.setState(machine.state().after(new State.Forked(fork)));
    Value result =
        repeater.pass(fork, 1, () -> machine.maybe(() -> functions.call(task, List.of())));
    Value future = result instanceof Constant ? machine.unknown(Types.UNKNOWN) : result;
    forksByFuture.put(future, fork);
    return future;
  }

  private boolean isRace(Invocation call) {
    return machine.hasRole(call.owner(), Role.RACE)
        || (call.receiver() != null
            && Sources.anyInfluence(
                call.receiver(), node -> machine.hasRole(node.type(), Role.RACE)));
  }

  /** Of several futures the first is taken, so their tasks are attempts at one operation. */
  Value race(Invocation call) {
    List<Value> futures = containers.spread(call.operands());
    futures.addAll(containers.elements(call.argument(0)));
    List<Scope> sending = new ArrayList<>();
    for (Value future : futures) {
      Scope fork = forksByFuture.get(future);
      for (Send send : machine.recording().sends()) {
        if (fork != null && send.moment().isIn(fork) && !sending.contains(fork)) {
          sending.add(fork);
        }
      }
    }
    if (sending.size() > 1) {
      sending.forEach(fork -> fork.add(Scope.Trait.RACE));
    }
    return Choice.of(futures);
  }
}
