package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks up, in the caller's memory, what a callee asks about a value that it was given. */
final class CallersValues {
  private static final int MOST_PLAIN_ENTRIES = 32;
  private static final Slot LATER_ENTRIES = new Slot(Slot.Kind.VARIABLE_ENTRY, "#more", null);

  private final Machine caller;
  private final Shapes shapes;

  CallersValues(Machine caller, Shapes shapes) {
    this.caller = caller;
    this.shapes = shapes;
  }

  @Nullable Value held(Value subject, Slot slot) {
    if (slot.kind() == Slot.Kind.VARIABLE_ENTRY && slot.key() == null) {
      return slotsOf(subject).get(slot);
    }
    Value all = null;
    for (Node node : Node.in(subject)) {
      Value value = caller.memory().lookUp(node, slot);
      if (value != null && tells(node, slot, value)) {
        all = Choice.of(all, value);
      }
    }
    return all;
  }

  /**
   * Of a long-lived object, a callee knows the first values, and that a plain one may have changed
   * since.
   */
  private boolean tells(Node owner, Slot slot, Value value) {
    return !owner.is(Mark.LONG_LIVED)
        || (value != owner.slots().get(slot) && !shapes.isUndecidedState(value, owner));
  }

  Map<Slot, Boolean> outlineOf(Value subject) {
    Map<Slot, Boolean> all = new LinkedHashMap<>();
    for (Node node : Node.in(subject)) {
      caller
          .memory()
          .outline(node)
          .forEach(
              (slot, nested) ->
                  all.merge(
                      slot.kind() == Slot.Kind.VARIABLE_ENTRY
                          ? new Slot(slot.kind(), "#", null)
                          : slot,
                      nested,
                      Boolean::logicalOr));
    }
    return all;
  }

  /** Variable entries are numbered, since their keys mean nothing to the callee. */
  Map<Slot, Value> slotsOf(Value subject) {
    Map<Slot, Value> all = new LinkedHashMap<>();
    for (Node node : Node.in(subject)) {
      Map<Slot, Value> slots = new LinkedHashMap<>(caller.memory().written(node));
      slots.putAll(caller.memory().slots(node));
      slots.forEach(
          (slot, value) -> {
            if (isOneOfMany(slot, value, all.size())) {
              all.computeIfAbsent(LATER_ENTRIES, unused -> caller.unknown(Types.UNKNOWN));
            } else if (tells(node, slot, value)) {
              all.merge(
                  slot.kind() == Slot.Kind.VARIABLE_ENTRY
                      ? new Slot(slot.kind(), "#" + all.size(), null)
                      : slot,
                  value,
                  Choice::of);
            }
          });
    }
    return all;
  }

  /** A helper that fills a large table would otherwise be given all of it, at each call anew. */
  private boolean isOneOfMany(Slot slot, Value value, int earlier) {
    return earlier >= MOST_PLAIN_ENTRIES
        && slot.kind() == Slot.Kind.VARIABLE_ENTRY
        && !caller.holdings().isOrHoldsFresh(value)
        && !caller.holdings().leadsToSend(value);
  }

  List<Value> partsOf(Value subject) {
    List<Value> all = new ArrayList<>();
    for (Node node : Node.in(subject)) {
      List<Value> parts = caller.memory().parts(node);
      for (int i = 0; i < parts.size(); i++) {
        if (i < all.size()) {
          all.set(i, Choice.of(all.get(i), parts.get(i)));
        } else {
          all.add(parts.get(i));
        }
      }
    }
    return all;
  }

  String labelOf(Value subject) {
    return Node.in(subject).isEmpty() ? "" : caller.memory().label(Node.in(subject).get(0));
  }
}
