package dev.idemlint.core.domain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks from a value to what it comes from. */
public final class Lineage {
  private Lineage() {}

  /** All that a value is a function of, itself first. Answers and properties end the walk. */
  public static List<Value> computing(Value value) {
    return walk(value, node -> node.origin().isTransparent());
  }

  /** The nodes of one origin that a value is a function of, oldest first. */
  public static List<Node> computing(Value value, Origin origin) {
    List<Node> nodes = new ArrayList<>();
    if (origin == Origin.FRESH && !value.mayBeFresh()) {
      return nodes;
    }
    for (Value source : computing(value)) {
      if (source instanceof Node node && node.origin() == origin) {
        nodes.add(node);
      }
    }
    nodes.sort(Comparator.comparingInt(node -> node.createdAt().time()));
    return nodes;
  }

  /** All that has a say in a value, the arguments of unseen calls too. */
  public static List<Value> influencing(Value value) {
    return walk(value, node -> true);
  }

  /** The same for several values, whose shared history is walked once. */
  public static List<Value> influencing(List<Value> values) {
    return walk(new ArrayList<>(values), node -> true);
  }

  /**
   * All that a value may hold. An answer does not hold its question, but a skipped call's result
   * may.
   */
  public static List<Value> carrying(Value value) {
    return walk(value, node -> node.origin() != Origin.ANSWER);
  }

  public static boolean anyInfluence(Value value, Predicate<Node> test) {
    return firstInfluence(value, test) != null;
  }

  public static @Nullable Node firstInfluence(Value value, Predicate<Node> test) {
    for (Value source : influencing(value)) {
      if (source instanceof Node node && test.test(node)) {
        return node;
      }
    }
    return null;
  }

  /** Walks only a value in which some node has the mark. */
  public static @Nullable Node firstMarked(Value value, Mark mark, Predicate<Node> test) {
    return value.isInfluencedBy(mark)
        ? firstInfluence(value, node -> node.is(mark) && test.test(node))
        : null;
  }

  /** The object that a snapshot was taken of, and otherwise the node itself. */
  public static Node original(Node node) {
    return node.is(Mark.SNAPSHOT) && !node.isInput() && node.parts().get(0) instanceof Node base
        ? base
        : node;
  }

  /** The object at the start of a chain of property reads. */
  public static Node base(Node node) {
    Node at = node;
    while (at.isProperty() && at.parts().get(0) instanceof Node owner) {
      at = owner;
    }
    return at;
  }

  /** The named values of a request, nested ones too. Of two with one name, the outer counts. */
  public static Map<String, Value> fields(Value content) {
    Map<String, Value> fields = new LinkedHashMap<>();
    for (Value source : computing(content)) {
      if (source instanceof Node node) {
        node.slots()
            .forEach(
                (slot, value) -> {
                  if (slot.isNamed()) {
                    fields.putIfAbsent(slot.name(), value);
                  }
                });
      }
    }
    return fields;
  }

  private static List<Value> walk(Value start, Predicate<Node> goesOn) {
    List<Value> all = new ArrayList<>();
    all.add(start);
    return start.parts().isEmpty() ? all : walk(all, goesOn);
  }

  /** Adds to the list that it starts from. */
  private static List<Value> walk(List<Value> all, Predicate<Node> goesOn) {
    Set<Value> seen = new HashSet<>(all);
    for (int i = 0; i < all.size(); i++) {
      Value value = all.get(i);
      if (!(value instanceof Node node) || goesOn.test(node)) {
        for (Value part : value.parts()) {
          if (seen.add(part)) {
            all.add(part);
          }
        }
      }
    }
    return all;
  }
}
