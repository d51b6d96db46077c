package dev.idemlint.core.value;

import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object or a computed value. What is written to it on a path is in the {@link Heap}. */
public final class Node implements Value {
  /** A mark on a node. */
  public enum Flag {
    /** Never null or empty. */
    SOLID,
    /** Read from another node, which is its first part. */
    PROPERTY,
    /** The answer to a payment write. */
    REPLY,
    /** An HTTP request in the making, which a client has handed out. */
    DRAFT,
    /** A map, list or cell whose entries are all in its slots. */
    CONTAINER,
    /** Made by an initialiser, so that unseen code may have changed it since. */
    OLD,
    ENUM_CONSTANT
  }

  /** What a particular kind of node knows besides its parts. */
  public interface Detail {}

  private final int id;
  private final Origin origin;
  private final String type;
  private final String label;
  private final List<Value> parts;
  private final @Nullable Moment birth;
  private final boolean mayBeFresh;
  private int flags;
  private @Nullable Detail detail;
  private String maker = "";
  private Map<String, Value> initial = Map.of();
  private Set<Doubt> doubts = Set.of();

  // Each read of a field passes its holder's doubts on, and those only ever grow.
  private Collection<Doubt> lastAdded = Set.of();
  private int lastAddedSize;

  /**
   * Makes a node.
   *
   * @param label the name of the method, field or parameter that gave it
   */
  public Node(
      int id, Origin origin, String type, String label, List<Value> parts, @Nullable Moment birth) {
    this.id = id;
    this.origin = origin;
    this.type = type;
    this.label = label;
    this.parts = parts;
    this.birth = birth;
    this.mayBeFresh = origin == Origin.FRESH || (origin.isTransparent() && anyFresh(parts));
  }

  /** Stands for too many options. Its id is never used, since nothing is stored in it. */
  static Node merged(List<Value> options) {
    List<Value> parts = new ArrayList<>(options);
    parts.add(new Node(0, Origin.UNKNOWN, Types.UNKNOWN, "", List.of(), null));
    return new Node(0, Origin.DERIVED, Types.UNKNOWN, "", parts, null);
  }

  public static boolean anyFresh(List<Value> values) {
    for (Value value : values) {
      if (value.mayBeFresh()) {
        return true;
      }
    }
    return false;
  }

  /** The nodes among a value's options. */
  public static List<Node> in(Value value) {
    if (value instanceof Node node) {
      return List.of(node);
    }
    List<Node> nodes = new ArrayList<>(2);
    for (Value option : value.options()) {
      if (option instanceof Node node) {
        nodes.add(node);
      }
    }
    return nodes;
  }

  public int id() {
    return id;
  }

  public Origin origin() {
    return origin;
  }

  @Override
  public String type() {
    return type;
  }

  public String label() {
    return label;
  }

  @Override
  public List<Value> parts() {
    return parts;
  }

  @Override
  public boolean mayBeFresh() {
    return mayBeFresh;
  }

  public Moment birth() {
    return Objects.requireNonNull(birth);
  }

  public boolean hasBirth() {
    return birth != null;
  }

  public boolean isBornIn(Scope scope) {
    return birth != null && birth.isIn(scope);
  }

  public boolean is(Flag flag) {
    return (flags & (1 << index(flag))) != 0;
  }

  /** Whether it is a named constant, which equals only itself. */
  public boolean isSymbolic() {
    return origin == Origin.SYMBOL || is(Flag.ENUM_CONSTANT);
  }

  public void set(Flag flag) {
    flags |= 1 << index(flag);
  }

  @SuppressWarnings("EnumOrdinal") // The bits never leave the node.
  private static int index(Flag flag) {
    return flag.ordinal();
  }

  public @Nullable Detail detail() {
    return detail;
  }

  public void setDetail(@Nullable Detail detail) {
    this.detail = detail;
  }

  /** The library type whose constructor or factory began the chain of calls that led here. */
  public String maker() {
    return maker;
  }

  public void setMaker(String maker) {
    this.maker = maker;
  }

  /** What its slots hold on a path that has not written them. */
  public Map<String, Value> initial() {
    return initial;
  }

  public void setInitial(String slot, Value value) {
    if (initial.isEmpty()) {
      initial = new LinkedHashMap<>();
    }
    initial.put(slot, value);
  }

  /** The code that was left out and could have made or changed this value. */
  public Set<Doubt> doubts() {
    return doubts;
  }

  public void doubt(Collection<Doubt> more) {
    if (!more.isEmpty() && more != doubts && (more != lastAdded || more.size() != lastAddedSize)) {
      lastAdded = more;
      lastAddedSize = more.size();
      for (Doubt doubt : more) {
        doubt(doubt);
      }
    }
  }

  /** Most nodes never have a second. */
  public void doubt(Doubt doubt) {
    if (doubts.isEmpty()) {
      doubts = Set.of(doubt);
    } else if (doubts.size() > 1) {
      doubts.add(doubt);
    } else if (!doubts.contains(doubt)) {
      doubts = new LinkedHashSet<>(doubts);
      doubts.add(doubt);
    }
  }
}
