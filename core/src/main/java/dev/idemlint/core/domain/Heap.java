package dev.idemlint.core.domain;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The slots that have been written on a path. It is a trie over the numbers that one analysis gives
 * its objects, so that a write and a join touch only what differs between paths.
 */
public final class Heap {
  /** Gives a slot's value where only one of two paths has written it. */
  public interface Unwritten {
    Value join(Node node, Slot slot, Value written);
  }

  public static final Heap EMPTY = new Heap(null, Map.of(), new Heap[0]);
  private static final int BITS = 3;
  private static final int WIDTH = 1 << BITS;

  private final @Nullable Node node;
  private final Map<Slot, Value> slots;
  private final Heap[] children;

  /** Whether it has slots of an object that the other path of a join has too. */
  private final boolean holdsExternal;

  private Heap(@Nullable Node node, Map<Slot, Value> slots, Heap[] children) {
    this.node = node;
    this.slots = slots;
    this.children = children;
    boolean external = node != null && node.isExternal();
    for (Heap child : children) {
      external |= child.holdsExternal;
    }
    this.holdsExternal = external;
  }

  /** The slots of the object with that number, which starts at 1. */
  public Map<Slot, Value> slots(int number) {
    Heap at = this;
    for (int rest = number; rest != 0 && at != EMPTY; rest >>>= BITS) {
      at = at.child(rest % WIDTH);
    }
    return at.slots;
  }

  public Heap with(int number, Node owner, Map<Slot, Value> replacement) {
    if (number == 0) {
      return new Heap(owner, replacement, children);
    }
    Heap[] copy = new Heap[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
      copy[i] = i == number % WIDTH ? child(i).with(number >>> BITS, owner, replacement) : child(i);
    }
    return new Heap(node, slots, copy);
  }

  public Heap join(Heap other, Unwritten unwritten) {
    if (this == other) {
      return this;
    }
    if ((this == EMPTY && !other.holdsExternal) || (other == EMPTY && !holdsExternal)) {
      return this == EMPTY ? other : this;
    }
    Heap[] joined = children.length + other.children.length == 0 ? children : new Heap[WIDTH];
    boolean same = this != EMPTY;
    for (int i = 0; i < joined.length; i++) {
      joined[i] = child(i).join(other.child(i), unwritten);
      same &= joined[i] == child(i);
    }
    Node owner = node != null ? node : other.node;
    Map<Slot, Value> both = owner == null ? slots : joinSlots(owner, other, unwritten);
    // What stays shared need not be looked at by the next join.
    return same && owner == node && both == slots ? this : new Heap(owner, both, joined);
  }

  private Map<Slot, Value> joinSlots(Node owner, Heap other, Unwritten unwritten) {
    // An object that was made on one path only is not there to be read on the other.
    boolean onOnePath = !owner.isExternal();
    if (slots == other.slots || (onOnePath && other.node == null)) {
      return slots;
    } else if (onOnePath && node == null) {
      return other.slots;
    }
    Map<Slot, Value> joined = new LinkedHashMap<>();
    for (Map.Entry<Slot, Value> mine : slots.entrySet()) {
      Value theirs = other.slots.get(mine.getKey());
      joined.put(
          mine.getKey(),
          theirs == null
              ? unwritten.join(owner, mine.getKey(), mine.getValue())
              : Choice.of(mine.getValue(), theirs));
    }
    for (Map.Entry<Slot, Value> theirs : other.slots.entrySet()) {
      if (!slots.containsKey(theirs.getKey())) {
        joined.put(theirs.getKey(), unwritten.join(owner, theirs.getKey(), theirs.getValue()));
      }
    }
    return joined.equals(slots) ? slots : joined;
  }

  /**
   * Visits the objects that were there before the method was called, with what it wrote to them.
   */
  public void forEachExternal(BiConsumer<Node, Map<Slot, Value>> action) {
    if (!holdsExternal) {
      return;
    }
    if (node != null && node.isExternal()) {
      action.accept(node, slots);
    }
    for (Heap child : children) {
      child.forEachExternal(action);
    }
  }

  private Heap child(int digit) {
    return children.length == 0 ? EMPTY : children[digit];
  }
}
