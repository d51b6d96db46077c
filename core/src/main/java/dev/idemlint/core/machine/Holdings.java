package dev.idemlint.core.machine;

import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Tells whether anything inside a value is fresh or leads to a send. It counts every write of the
 * analysis, on whichever path, so that each object is looked into only once.
 */
public final class Holdings {
  private static final int FRESH = 1;
  private static final int LEADS_TO_SEND = 2;

  /** What one object has been found to be and to hold. */
  private static final class Holder {
    final List<Holder> heldBy = new ArrayList<>(1);
    int itself;
    int inside;
  }

  private final Machine machine;
  private final Map<Node, Holder> holders = new HashMap<>();

  /** What has been written to the objects that nobody has asked about yet. */
  private final Map<Node, List<Value>> unread = new HashMap<>();

  Holdings(Machine machine) {
    this.machine = machine;
  }

  /** Whether it is or holds a key, a payment's URL, or code that sends. */
  public boolean leadsToSend(Value value) {
    return has(value, LEADS_TO_SEND);
  }

  public boolean isOrHoldsFresh(Value value) {
    return has(value, FRESH);
  }

  public boolean holdsFresh(Node node) {
    return (holderOf(node).inside & FRESH) != 0;
  }

  void noteWrite(Node object, Collection<Value> values) {
    Holder holder = holders.get(object);
    if (holder == null) {
      unread.computeIfAbsent(object, unused -> new ArrayList<>()).addAll(values);
    } else {
      values.forEach(value -> put(value, holder));
    }
  }

  private boolean has(Value value, int trait) {
    for (Value option : value.options()) {
      Holder holder = option instanceof Node node ? holderOf(node) : null;
      if (((holder == null ? traitsOf(option) : holder.itself | holder.inside) & trait) != 0) {
        return true;
      }
    }
    return false;
  }

  private int traitsOf(Value value) {
    boolean fresh = value.mayBeFresh() || (value instanceof Node node && node.is(Mark.HOLDS_FRESH));
    return (fresh ? FRESH : 0)
        | (machine.surroundings().leadsToSend(value, machine.code().method().owner())
            ? LEADS_TO_SEND
            : 0);
  }

  private Holder holderOf(Node node) {
    Holder known = holders.get(node);
    if (known != null) {
      return known;
    }
    Holder holder = new Holder();
    holders.put(node, holder);
    holder.itself = traitsOf(node);
    // A long-lived object's marks say what its initialiser left in it.
    if (!node.is(Mark.LONG_LIVED)) {
      node.slots().values().forEach(value -> put(value, holder));
      if (node.origin() == Origin.FUNCTION
          || node.origin() == Origin.PUBLISHER
          || node.is(Mark.SNAPSHOT)) {
        node.parts().forEach(value -> put(value, holder));
      }
    }
    Objects.requireNonNullElse(unread.remove(node), List.<Value>of())
        .forEach(value -> put(value, holder));
    return holder;
  }

  private void put(Value value, Holder holder) {
    for (Value option : value.options()) {
      if (option instanceof Node node) {
        Holder held = holderOf(node);
        held.heldBy.add(holder);
        add(held.itself | held.inside, holder);
      } else {
        add(traitsOf(option), holder);
      }
    }
  }

  private static void add(int traits, Holder holder) {
    if ((holder.inside | traits) != holder.inside) {
      holder.inside |= traits;
      holder.heldBy.forEach(outer -> add(traits, outer));
    }
  }
}
