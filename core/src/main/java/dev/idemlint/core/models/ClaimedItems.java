package dev.idemlint.core.models;

import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.List;

/** One loop may collect the items whose claims it has won, and a later one pay them. */
final class ClaimedItems {
  private ClaimedItems() {}

  /** Takes a container to which an item has just been added. */
  static void note(Machine machine, Value container) {
    Pass pass = machine.pass();
    if (pass == null || pass.scope().form() != Scope.Form.LOOP) {
      return;
    }
    for (Fact fact : machine.state().facts().since(pass.scope().opening().facts())) {
      if (fact.subject().isInfluencedBy(Mark.CLAIM)) {
        machine
            .memory()
            .write(
                container, Slot.CLAIMED, new Condition(fact.subject(), fact.test(), fact.holds()));
      }
    }
  }

  /** Takes an item that has just been drawn from the container. */
  static void assume(Machine machine, Value container, Node item) {
    // A conditional update that gives back its rows has claimed each of them.
    for (Node rows : Lineage.computing(container, Origin.ANSWER)) {
      if (rows.is(Mark.CLAIM) && !Types.isNumber(rows.type())) {
        machine.conditions().pass(rows.copy().parts(List.of(item)).at(rows.createdAt()));
      }
    }
    Value tests = machine.memory().peek(container, Slot.CLAIMED);
    if (tests != null && tests.options().get(0) instanceof Condition test) {
      machine.setState(
          machine.state().with(new Fact(test.subject(), test.test(), test.holdsWhenTrue())));
    }
  }
}
