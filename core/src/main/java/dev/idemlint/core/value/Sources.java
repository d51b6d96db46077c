package dev.idemlint.core.value;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Walks from a value to what it comes from. */
public final class Sources {
  private Sources() {}

  /** All that a value is a function of, itself first. Answers and properties end the walk. */
  public static List<Value> computing(Value value) {
    return walk(value, false);
  }

  /** All that has a say in a value, the arguments of unseen calls too. */
  public static List<Value> influencing(Value value) {
    return walk(value, true);
  }

  /** The nodes of one origin that a value is a function of, oldest first. */
  public static List<Node> computing(Value value, Origin origin) {
    List<Node> nodes = new ArrayList<>();
    for (Value source : computing(value)) {
      if (source instanceof Node node && node.origin() == origin) {
        nodes.add(node);
      }
    }
    nodes.sort(Comparator.comparingInt(Node::id));
    return nodes;
  }

  public static boolean anyInfluence(Value value, Predicate<Node> test) {
    for (Value source : influencing(value)) {
      if (source instanceof Node node && test.test(node)) {
        return true;
      }
    }
    return false;
  }

  /** The object at the start of a chain of property reads. */
  public static Node base(Node node) {
    Node at = node;
    while (at.is(Node.Flag.PROPERTY) && at.parts().get(0) instanceof Node owner) {
      at = owner;
    }
    return at;
  }

  private static List<Value> walk(Value start, boolean throughAll) {
    List<Value> all = new ArrayList<>(List.of(start));
    if (start.parts().isEmpty()) {
      return all;
    }
    Set<Value> seen = new HashSet<>(all);
    for (int i = 0; i < all.size(); i++) {
      Value value = all.get(i);
      if (throughAll || !(value instanceof Node node) || node.origin().isTransparent()) {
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
