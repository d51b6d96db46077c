package dev.idemlint.core.summary;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Trail;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.Hierarchy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies a summary into the terms of one call: its inputs become the caller's values, and all that
 * it made is made anew.
 */
final class Instantiator extends Copier {
  private final Binding binding;
  private final Machine machine;
  private final Application.@Nullable Call call;
  private final Point start;
  private final State before;
  private final Map<Facts, State> states = new HashMap<>();
  private final Map<Transaction, Transaction> transactions = new HashMap<>();

  /** Without a call, values are copied only to be compared with the caller's. */
  Instantiator(Binding binding, Application.@Nullable Call call, int size) {
    super(size);
    this.binding = binding;
    this.machine = binding.caller();
    this.call = call;
    this.start = machine.now();
    this.before = machine.state();
  }

  @Override
  Value copyNode(Node node) {
    if (node.isInput()) {
      return binding.actual(node.inputNumber());
    }
    if (node.detail() instanceof Detail.Property property) {
      return read(node, property);
    }
    if (node.is(Mark.SNAPSHOT) && node.parts().get(0) instanceof Node base && base.isInput()) {
      return machine
          .contents()
          .snapshotWith(binding.actual(base.inputNumber()), copy(node.slots()));
    }
    Node.Builder copy = rebuilt(node);
    if (node.origin() == Origin.FRESH
        && node.source() == FreshSource.COUNTER
        && !node.parts().isEmpty()
        && node.parts().get(0) instanceof Node counter
        && counter.detail() instanceof Detail.Property it
        && copy(counter.parts().get(0)) instanceof Node owner
        && owner.origin().isOutside()) {
      // A counter is told by the field that holds it, and not by what an earlier step left there.
      copy.parts(
          List.of(
              machine
                  .memory()
                  .property(owner, Memory.slotOf(counter), counter.type(), it.field())));
    }
    if (call == null) {
      return copy.at(start);
    }
    if (node.detail() instanceof Detail.Skipped skipped) {
      copy.detail(skipped.through(call.site(), call.method()));

    } else if (node.detail() instanceof Detail.Key key
        && !key.settled()
        && node.digest().fromInput()) {
      copy.detail(
          new Detail.Key(
              key.kind(),
              call.callback() || !start.hasTrail() ? key.handedOver() : machine.site(),
              call.callback(),
              key.overwrites()));
    }
    Node made = copy.at(birthOf(node));
    Site written =
        made.detail() instanceof Detail.Lambda it
            ? it.code().writtenAt()
            : made.detail() instanceof Detail.Local it ? it.writtenAt() : null;
    if (written != null) {
      machine.effects().functions().putIfAbsent(written.place(), made.createdAt());
    }
    return made;
  }

  /** What the callee took for a property of unknown value, the caller may have set. */
  private Value read(Node property, Detail.Property detail) {
    Value all = null;
    Slot slot = copy(Memory.slotOf(property));
    Hierarchy.Field field = detail.field();
    for (Node owner : Node.in(copy(property.parts().get(0)))) {
      all =
          Choice.of(
              all,
              field != null
                  ? machine.memory().read(owner, field)
                  : machine.memory().read(owner, slot, property.type()));
    }
    return all != null ? all : machine.unknown(property.type());
  }

  @Override
  Slot copy(Slot slot) {
    return slot.key() == null ? slot : Slot.entry(machine.contents().snapshot(copy(slot.key())));
  }

  @Override
  Point copy(Point point, boolean withFacts) {
    if (call == null) {
      return start;
    }
    State state = stateAfter(point.facts());
    Trail trail =
        !point.hasTrail()
            ? (start.hasTrail() ? start.trail() : null)
            : start.hasTrail() ? start.trail().then(point.trail()) : point.trail();
    return new Point(
        trail,
        copy(point.pass()),
        start.time() + point.time(),
        state.facts(),
        point.outcome().after(state.outcome()),
        transactionFor(point.transaction()));
  }

  private @Nullable Transaction transactionFor(@Nullable Transaction own) {
    if (own == null || own == Transaction.SUSPENDED) {
      return own == null ? start.transaction() : own;
    }
    Transaction outer = transactionFor(own.outer());
    return transactions.computeIfAbsent(own, it -> Transaction.entering(it.rules(), outer, start));
  }

  @Override
  Facts copy(Facts facts) {
    return stateAfter(facts).facts();
  }

  @Override
  Ending copy(Ending ending) {
    Ending copy = super.copy(ending);
    Outcome outcome = ending.outcome().after(stateAfter(ending.facts()).outcome());
    return new Ending(
        copy.returns(), copy.value(), copy.writes(), copy.facts(), outcome, copy.history());
  }

  /** Whether the tests are about data that the caller does not know either, so they may pass. */
  boolean leavesOpen(Facts tests) {
    for (Fact test : tests.all()) {
      Value subject = copy(test.subject());
      Boolean known = machine.conditions().decide(subject, test.test());
      if (known != null
          ? known != test.holds()
          : Lineage.computing(subject).stream().noneMatch(Instantiator::isUnknownData)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isUnknownData(Value value) {
    return value instanceof Node node
        && node.origin().isOutside()
        && node.origin() != Origin.COMPONENT
        && !node.is(Mark.CONSTANT_INPUT);
  }

  /** The caller's state with what the callee's tests have shown. */
  private State stateAfter(Facts facts) {
    State known = facts.size() == 0 ? before : states.get(facts);
    if (known == null) {
      State older = stateAfter(facts.older());
      Fact fact = facts.newest();
      State newer =
          machine
              .conditions()
              .assume(new Fact(copy(fact.subject()), fact.test(), fact.holds()), older);
      known = newer.reachable() ? newer : older;
      states.put(facts, known);
    }
    return known;
  }

  @Override
  @Nullable Pass outermostPass() {
    return start.pass();
  }
}
