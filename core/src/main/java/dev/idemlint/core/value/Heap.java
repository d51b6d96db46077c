package dev.idemlint.core.value;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The slots that have been written on a path. Immutable, and shared between paths. */
public final class Heap {
  /** Gives a slot's value where one of two paths has written it. */
  public interface Unwritten {
    Value join(Node node, String slot, Value written);
  }

  public static final Heap EMPTY = new Heap(null, Map.of(), new Heap[0]);

  private static final int BITS = 3;
  private static final int WIDTH = 1 << BITS;

  // A trie over the digits of node ids, so that a write and a join touch only what differs.
  private final @Nullable Node node;
  private final Map<String, Value> slots;
  private final Heap[] children;

  /** Whether it has slots of an object that the other path of a join has too. */
  private final boolean holdsOutsiders;

  private Heap(@Nullable Node node, Map<String, Value> slots, Heap[] children) {
    this.node = node;
    this.slots = slots;
    this.children = children;
    boolean outsiders = node != null && isOnAllPaths(node);
    for (Heap child : children) {
      outsiders |= child.holdsOutsiders;
    }
    this.holdsOutsiders = outsiders;
  }

  public Map<String, Value> slots(Node owner) {
    Heap at = this;
    for (int rest = owner.id(); rest != 0 && at != EMPTY; rest >>>= BITS) {
      at = at.child(rest % WIDTH);
    }
    return at.slots;
  }

  public Heap with(Node owner, Map<String, Value> replacement) {
    return owner.id() == 0 ? this : with(owner, replacement, owner.id());
  }

  private Heap with(Node owner, Map<String, Value> replacement, int rest) {
    if (rest == 0) {
      return new Heap(owner, replacement, children);
    }
    Heap[] copy = new Heap[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
      copy[i] = i == rest % WIDTH ? child(i).with(owner, replacement, rest >>> BITS) : child(i);
    }
    return new Heap(node, slots, copy);
  }

  public Heap join(Heap other, Unwritten unwritten) {
    if (this == other) {
      return this;
    }
    if ((this == EMPTY && !other.holdsOutsiders) || (other == EMPTY && !holdsOutsiders)) {
      return this == EMPTY ? other : this;
    }
    Heap[] joined = children.length + other.children.length == 0 ? children : new Heap[WIDTH];
    boolean same = this != EMPTY;
    for (int i = 0; i < joined.length; i++) {
      joined[i] = child(i).join(other.child(i), unwritten);
      same &= joined[i] == child(i);
    }
    Node owner = node != null ? node : other.node;
    Map<String, Value> both = owner == null ? slots : joinSlots(owner, other, unwritten);
    // What stays shared need not be looked at by the next join.
    return same && owner == node && both == slots ? this : new Heap(owner, both, joined);
  }

  private Map<String, Value> joinSlots(Node owner, Heap other, Unwritten unwritten) {
    // An object that was made on one path only is not there to be read on the other.
    boolean onOnePath = !isOnAllPaths(owner);
    if (slots == other.slots || (onOnePath && other.node == null)) {
      return slots;
    } else if (onOnePath && node == null) {
      return other.slots;
    }
    Map<String, Value> joined = new LinkedHashMap<>();
    for (Map.Entry<String, Value> mine : slots.entrySet()) {
      Value theirs = other.slots.get(mine.getKey());
      joined.put(
          mine.getKey(),
          theirs == null
              ? unwritten.join(owner, mine.getKey(), mine.getValue())
              : Choice.of(mine.getValue(), theirs));
    }
    for (Map.Entry<String, Value> theirs : other.slots.entrySet()) {
      if (!slots.containsKey(theirs.getKey())) {
        joined.put(theirs.getKey(), unwritten.join(owner, theirs.getKey(), theirs.getValue()));
      }
    }
    return joined.equals(slots) ? slots : joined;
  }

  private static boolean isOnAllPaths(Node node) {
    return node.origin().isOutside() || node.is(Node.Flag.OLD);
  }

  public void forEach(BiConsumer<Node, Map<String, Value>> action) {
    if (node != null) {
      action.accept(node, slots);
    }
    for (Heap child : children) {
      child.forEach(action);
    }
  }

  private Heap child(int digit) {
    return children.length == 0 ? EMPTY : children[digit];
  }
}
