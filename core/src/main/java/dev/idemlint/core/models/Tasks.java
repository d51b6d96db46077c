package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fork;
import dev.idemlint.core.domain.History;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Functions that are handed to an executor, a scheduler or a message consumer. */
public final class Tasks {
  private final Machine machine;
  private final Invoker invoker;
  private final Containers containers;

  Tasks(Machine machine, Invoker invoker, Containers containers) {
    this.machine = machine;
    this.invoker = invoker;
    this.containers = containers;
  }

  /** The scope of a job, a listener or an endpoint. */
  public static Scope open(Machine machine, Entry entry, String name, Place place) {
    return new Scope(
            switch (entry.kind()) {
              case SCHEDULE -> Scope.Form.SCHEDULE;
              case HANDLER -> Scope.Form.ROUTE;
              default -> Scope.Form.LISTENER;
            },
            name,
            place,
            machine.now())
        .addIf(entry.flag(Attribute.STORES_ARGUMENTS), Scope.Trait.STORES_ARGUMENTS)
        .addIf(entry.flag(Attribute.TOKENS), Scope.Trait.COUNTS_TOKENS);
  }

  @Nullable Value trigger(Entry entry, Invocation call) {
    if (entry.flag(Attribute.POLLS)) {
      return Node.of(
              Origin.ANSWER, machine.hasRole(call.type(), Role.MANY) ? call.type() : Types.UNKNOWN)
          .label(call.label())
          .parts(call.operands())
          .mark(Mark.POLLED)
          .at(machine.now());
    }
    List<Value> tasks = tasks(call.arguments());
    if (tasks.isEmpty()
        || (entry.has(Attribute.FROM) && !entry.takesFrom(addressOf(call.receiverOrNull())))) {
      return null;
    }
    Scope scope = open(machine, entry, "`" + call.name() + "`", machine.place());
    machine.apart(
        () -> machine.repeater().pass(scope, 1, () -> invoker.call(tasks.get(0), List.of())));
    return call.receiver() != null ? call.receiver() : machine.unknown(call.type());
  }

  /** It is marked as a claim so that summaries keep it on the way to a send. */
  Value acknowledge(Invocation call, boolean outlastsFailure) {
    machine.advance(1);
    Node answer =
        Node.of(Origin.ANSWER, call.type())
            .mark(Mark.CLAIM)
            .detail(new Detail.Acknowledgement(outlastsFailure))
            .at(machine.now());
    machine.conditions().pass(answer);
    return answer;
  }

  /** The text that the first link of a chain was given, as in {@code from("jms:orders")}. */
  private String addressOf(Value chain) {
    Value address = Constant.NULL;
    for (List<Value> parts = machine.memory().parts(chain);
        !parts.isEmpty();
        parts = machine.memory().parts(parts.get(0))) {
      address = parts.size() > 1 ? parts.get(1) : address;
    }
    machine.demands().require(address, Demand.TEXT);
    return new SpeltText(machine, address).text();
  }

  @Nullable Value fork(Entry entry, Invocation call) {
    // A thread of the program's own class is its own task.
    List<Value> given =
        new ArrayList<>(call.arguments().isEmpty() ? call.operands() : call.arguments());
    given.addAll(containers.elements(call.argument(0)));
    List<Value> futures = new ArrayList<>();
    boolean race =
        entry.flag(Attribute.RACE)
            || machine.hasRole(call.owner(), Role.RACE)
            || Lineage.anyInfluence(
                call.receiverOrNull(), node -> machine.hasRole(node.type(), Role.RACE));
    for (Value task : tasks(given)) {
      futures.add(machine.at(machine.now().trail(), passFor(task), () -> start(task, call, race)));
    }
    if (futures.isEmpty()) {
      return null;
    }
    return entry.flag(Attribute.MANY)
        ? containers.listOf(Node.of(Origin.BUILT, call.type()), futures)
        : Choice.of(futures);
  }

  private List<Value> tasks(List<Value> candidates) {
    List<Value> tasks = new ArrayList<>(candidates);
    tasks.removeIf(candidate -> !invoker.isFunction(candidate));
    if (tasks.isEmpty() && !candidates.isEmpty()) {
      machine.demands().requireItself(candidates.get(0));
    }
    return tasks;
  }

  /** A task that a loop has put in a list belongs to the pass that made it. */
  private @Nullable Pass passFor(Value task) {
    Pass made = task instanceof Node node && !node.isExternal() ? node.createdAt().pass() : null;
    for (Pass at = made; at != null && at.scope().form() == Scope.Form.LOOP; at = at.outer()) {
      if (Objects.equals(at.outer(), machine.pass())) {
        return made;
      }
    }
    return machine.pass();
  }

  private Value start(Value task, Invocation call, boolean race) {
    Scope scope =
        machine
            .repeater()
            .open(Scope.Form.FORK, "`" + call.name() + "`")
            .addIf(race, Scope.Trait.RACE);
    List<Fork> forks = machine.effects().forks();
    History before = machine.state().history();
    int number = forks.size();
    forks.add(new Fork(scope, Constant.NULL, before.forks()));
    machine.setState(machine.state().with(before.afterFork(number)));
    Value result =
        machine.in(
            Transaction.SUSPENDED,
            () ->
                machine
                    .repeater()
                    .pass(scope, 1, () -> machine.maybe(() -> invoker.call(task, List.of()))));
    Value future = result instanceof Constant ? machine.unknown(Types.UNKNOWN) : result;
    forks.set(number, new Fork(scope, future, before.forks()));
    return future;
  }

  /** Of several futures the first is taken, so their tasks are attempts at one operation. */
  Value race(Invocation call) {
    List<Value> futures = containers.spread(call.operands());
    futures.addAll(containers.elements(call.argument(0)));
    List<Scope> sending = new ArrayList<>();
    for (Fork fork : machine.effects().forks()) {
      if (futures.contains(fork.future())
          && machine.effects().sends().stream().anyMatch(send -> send.point().isIn(fork.scope()))) {
        sending.add(fork.scope());
      }
    }
    sending.forEach(fork -> fork.addIf(sending.size() > 1, Scope.Trait.RACE));
    return Choice.of(futures);
  }
}
