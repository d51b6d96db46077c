package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Changes;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows a value that matters back to where it comes from. A skipped call on the way must be
 * entered, and what the caller gave becomes a need that the caller must meet.
 */
public final class Demands {
  /** A value that the caller gave, and must work out. */
  public record Need(Value value, Demand demand) {}

  private final Machine machine;
  private final SkippedCalls skipped;
  private final Set<Need> needs = new LinkedHashSet<>();
  private final Set<Need> required = new HashSet<>();
  private boolean asksCaller = true;

  Demands(Machine machine, SkippedCalls skipped) {
    this.machine = machine;
    this.skipped = skipped;
  }

  /** From now on, what is asked for is to confirm a finding, and so is followed further. */
  public void startConfirming() {
    skipped.startConfirming();
    required.clear();
  }

  public Set<Need> needs() {
    return needs;
  }

  /** Asks for all the code that has a say in what a value is computed from. */
  public void require(Value value) {
    require(value, Demand.WHOLE);
  }

  /**
   * Like {@link #require}, but leaves it to the caller to ask for its own values if it needs them.
   */
  public void requireHere(Value value) {
    asksCaller = false;
    require(value);
    asksCaller = true;
    required.clear();
  }

  public void require(Value value, Demand demand) {
    if (demand.isDeep()) {
      requireSources(value, demand);
    } else {
      requireItself(value, demand);
    }
  }

  private void requireSources(Value value, Demand demand) {
    Deque<Value> open = new ArrayDeque<>(List.of(value));
    while (!open.isEmpty()) {
      Value at = open.pop();
      if (at instanceof Node node) {
        requireNode(node, demand);
      }
      if (!(at instanceof Constant)
          && (!(at instanceof Node node)
              || (node.origin().isTransparent() && !node.is(Mark.LONG_LIVED)))
          && required.add(new Need(at, demand))) {
        open.addAll(at.parts());
      }
    }
  }

  /** Asks for the code that decides which object a value is, and what that holds. */
  public void requireItself(Value value) {
    requireItself(value, Demand.ITSELF);
  }

  private void requireItself(Value value, Demand demand) {
    for (Value option : value.options()) {
      if (option instanceof Node node) {
        requireNode(node, demand);
        Value changers =
            node.origin().isOutside()
                ? null
                : machine.memory().knownSlots(node).get(Slot.CHANGED_BY);
        if (changers != null) {
          requireItself(changers, demand);
        }
      } else if (option instanceof Condition condition) {
        requireItself(condition.subject(), demand);
      }
    }
  }

  /** Asks for the code behind the tests that were passed since {@code outside}. */
  public void requireTests(Facts facts, Facts outside) {
    for (Fact fact : facts.since(outside)) {
      requireItself(fact.subject());
      if (fact.subject() instanceof Node test && test.origin() == Origin.DERIVED) {
        test.parts().forEach(this::requireItself);
      }
    }
  }

  private void requireNode(Node node, Demand demand) {
    if (node.isInput() && asksCaller) {
      needs.add(new Need(node, demand));
      if (demand != Demand.FRESHNESS) {
        machine.caller().examine(node);
      }
    }
    if (node.detail() instanceof Detail.Skipped call) {
      call.calls().forEach(skipped::want);
    }
    if (node.origin() == Origin.ITEM && !node.isProperty()) {
      node.parts().forEach(part -> requireItself(part, demand.ofOwner()));
    } else if (node.detail() instanceof Detail.Property property
        && !node.is(Mark.LONG_LIVED)
        && node.parts().get(0) instanceof Node owner) {
      requireProperty(node, owner, property.field(), demand);
    } else if (node.origin() == Origin.ANSWER && !node.parts().isEmpty()) {
      // What was asked may turn out to be no collaborator, but an object that a helper has made.
      Node.in(node.parts().get(0)).stream()
          .filter(asked -> asked.origin().isOutside())
          .forEach(asked -> requireNode(asked, demand.ofOwner()));
    }
  }

  private void requireProperty(
      Node property, Node owner, Hierarchy.@Nullable Field field, Demand demand) {
    if (field != null
        && owner.origin() == Origin.COMPONENT
        && !skipped.knowsInitialValue(field)
        && machine.surroundings().initialValue(owner, field) != null) {
      skipped.wantInitialValue(field);
    }
    boolean changes = field == null || !machine.codebase().fieldWrites().isFixed(field);
    Node base = Lineage.base(owner);
    if (asksCaller
        && (base.is(Mark.VAGUE)
            || (changes
                && (base.isInput() || (base.is(Mark.LONG_LIVED) && demand.followsChanges()))))) {
      needs.add(new Need(property, demand));
    }
    if (demand.followsChanges()) {
      requireWriters(property, owner, changes);
    }
    if (owner.origin() == Origin.DERIVED) {
      require(
          owner, demand.isDeep() ? demand : demand == Demand.ITSELF ? Demand.WHOLE : Demand.TEXT);
    } else {
      requireNode(owner, demand.ofOwner());
    }
  }

  private void requireWriters(Node property, Node owner, boolean changes) {
    Slot slot = Memory.slotOf(property);
    String written = slot.kind() == Slot.Kind.FIELD ? slot.name() : Changes.ENTRY;
    // A call that was given any object on the way to it can reach it.
    for (Node at = owner;
        changes && at != null;
        at = at.isProperty() && at.parts().get(0) instanceof Node outer ? outer : null) {
      skipped.requireChanges(at, written);
    }
    if (owner.isProperty()
        && Types.isContainer(owner.type())
        && owner.parts().get(0) instanceof Node holder) {
      skipped.requireChanges(holder, Changes.ENTRY);
    }
    if (owner.is(Mark.LONG_LIVED) && owner.is(Mark.CONTAINER)) {
      skipped.requireSharedState();
    }
  }
}
