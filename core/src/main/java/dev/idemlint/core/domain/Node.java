package dev.idemlint.core.domain;

import dev.idemlint.core.catalogue.FreshSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object or a computed value. What is written to it on a path is in the {@link Heap}. */
public final class Node extends Value {
  private final Origin origin;
  private final String type;
  private final String label;
  private final String maker;
  private final Map<Slot, Value> slots;
  private final int marks;
  private final @Nullable Detail detail;
  private final Point createdAt;
  private final int inputNumber;

  private Node(Builder from, Point createdAt) {
    super(from.parts, from.digest());
    origin = from.origin;
    type = from.type;
    label = from.label;
    maker = from.maker;
    slots = from.slots;
    marks = from.marks;
    detail = from.detail;
    inputNumber = from.inputNumber;
    this.createdAt = createdAt;
  }

  public static Builder of(Origin origin, String type) {
    return new Builder(origin, type);
  }

  /** A builder for a node that is like this one. */
  public Builder copy() {
    Builder copy =
        new Builder(origin, type)
            .label(label)
            .maker(maker)
            .parts(parts())
            .slots(slots)
            .detail(detail);
    copy.marks = marks;
    return copy;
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

  public Origin origin() {
    return origin;
  }

  @Override
  public String type() {
    return type;
  }

  /** The name of the method, field or parameter that gave it. */
  public String label() {
    return label;
  }

  /** The library type whose constructor or factory began the chain of calls that led here. */
  public String maker() {
    return maker;
  }

  /** What its slots hold on a path that has not written them. */
  public Map<Slot, Value> slots() {
    return slots;
  }

  public @Nullable Detail detail() {
    return detail;
  }

  public Point createdAt() {
    return createdAt;
  }

  public boolean is(Mark mark) {
    return (marks & Digest.bit(mark)) != 0;
  }

  public int marks() {
    return marks;
  }

  public boolean isInput() {
    return inputNumber >= 0;
  }

  /** Its place among the values that the caller has given. */
  public int inputNumber() {
    return inputNumber;
  }

  /** Whether it was read from another node, which is its first part. */
  public boolean isProperty() {
    return detail instanceof Detail.Property;
  }

  public boolean isPropertyOf(Value owner) {
    return isProperty() && parts().get(0) == owner;
  }

  /** Whether it was there before the method was called, so that every path has it. */
  public boolean isExternal() {
    return origin.isOutside() || isInput() || is(Mark.LONG_LIVED);
  }

  public boolean isMadeIn(Scope scope) {
    return createdAt.isIn(scope);
  }

  /** Whether it is a named constant, which equals only itself. */
  public boolean isSymbolic() {
    return origin == Origin.SYMBOL || is(Mark.ENUM_CONSTANT);
  }

  /** The named constant whose {@code name()} it is, if any. */
  public @Nullable Node namedConstant() {
    return label.equals("name")
            && !isProperty()
            && parts().size() == 1
            && parts().get(0) instanceof Node constant
            && constant.isSymbolic()
        ? constant
        : null;
  }

  /** Why it is fresh. A loop's counter is an attempt number. */
  public FreshSource source() {
    return detail instanceof Detail.Fresh fresh ? fresh.source() : FreshSource.ATTEMPT;
  }

  /** Whether it was made from several values, so that it is not known which one a method gives. */
  public boolean isCompound() {
    int variable = 0;
    for (Value part : parts()) {
      if (part instanceof Node node && (!node.slots.isEmpty() || node.is(Mark.SNAPSHOT))) {
        return true;
      }
      boolean fixed =
          part instanceof Constant
              || (part instanceof Node it
                  && (it.origin == Origin.UNKNOWN || it.is(Mark.CONSTANT_INPUT)));
      variable += fixed ? 0 : 1;
    }
    return is(Mark.COMPOUND) || (variable > 1 && origin != Origin.FRESH);
  }

  /** Gathers what a node is made with. */
  public static final class Builder {
    private Origin origin;
    private final String type;
    private String label = "";
    private String maker = "";
    private List<Value> parts = List.of();
    private Map<Slot, Value> slots = Map.of();
    private int marks;
    private @Nullable Detail detail;
    private int inputNumber = -1;
    private int freshness;

    private Builder(Origin origin, String type) {
      this.origin = origin;
      this.type = type;
    }

    public Builder origin(Origin value) {
      origin = value;
      return this;
    }

    public Builder label(String value) {
      label = value;
      return this;
    }

    public Builder maker(String value) {
      maker = value;
      return this;
    }

    public Builder parts(List<Value> value) {
      parts = value;
      return this;
    }

    public Builder slots(Map<Slot, Value> value) {
      slots = value;
      return this;
    }

    public Builder detail(@Nullable Detail value) {
      detail = value;
      return this;
    }

    public Builder mark(Mark mark) {
      return markIf(true, mark);
    }

    public Builder markIf(boolean applies, Mark mark) {
      return marks(applies ? Digest.bit(mark) : 0);
    }

    public Builder marks(int bits) {
      marks |= bits;
      return this;
    }

    /** For a node whose fresh sources are the caller's, and so not among its parts. */
    public Builder freshness(int bits) {
      freshness = bits;
      return this;
    }

    public Builder input(int number) {
      inputNumber = number;
      return this;
    }

    public Node at(Point point) {
      return new Node(this, point);
    }

    private Digest digest() {
      if (inputNumber >= 0) {
        long hash = Digest.mix(5, inputNumber);
        return new Digest(hash, hash, freshness, 1, true, marks);
      }
      Digest of = Digest.of(label.hashCode(), parts);
      int sources = freshness | (origin.isTransparent() ? of.freshness() : 0);
      sources |= detail instanceof Detail.Fresh fresh ? Digest.bit(fresh.source()) : 0;
      boolean property = detail instanceof Detail.Property;
      boolean longLived = (marks & Digest.bit(Mark.LONG_LIVED)) != 0;
      boolean distinct =
          longLived
              || origin == Origin.FUNCTION
              || (!property
                  && (origin == Origin.PARAMETER
                      || origin == Origin.COMPONENT
                      || origin == Origin.ITEM));
      boolean repeatable =
          !distinct
              && (property
                  || origin.isTransparent()
                  || origin == Origin.PERIOD
                  || origin == Origin.SYMBOL);
      long exact = repeatable ? of.exact() : Digest.unique();
      long loose =
          origin == Origin.FRESH && !distinct
              ? label.hashCode()
              : distinct && origin != Origin.FUNCTION ? exact : of.loose();
      return new Digest(
          exact,
          loose,
          sources,
          longLived ? 1 : of.weight(),
          !longLived && of.fromInput(),
          marks | of.marks());
    }
  }
}
