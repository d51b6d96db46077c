package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The orders in which a test has shown that two values may stand. A constant is on the right. */
public record Comparison(Value left, Value right, int orders) {
  private static final int LESS = 1;
  private static final int EQUAL = 2;
  private static final int GREATER = 4;
  private static final int ANY = LESS | EQUAL | GREATER;
  private static final Map<String, Integer> ORDERS =
      Map.of(
          Operator.LESS.name(), LESS,
          Operator.LESS_OR_EQUAL.name(), LESS | EQUAL,
          Operator.EQUAL.name(), EQUAL,
          Operator.GREATER_OR_EQUAL.name(), GREATER | EQUAL,
          Operator.GREATER.name(), GREATER);

  /** The sign of what these give is the order of their operands, or of their one operand and 0. */
  private static final Set<String> DIFFERENCES =
      Set.of(Operator.SUBTRACT.name(), "compareTo", "compare", "subtract", "signum");

  private static final String ZERO = "ZERO";
  private static final Constant TRUE = new Constant(true);

  public static Comparison equality(Value left, Value right) {
    return new Comparison(left, right, EQUAL);
  }

  /** Null for a fact that compares nothing. */
  public static @Nullable Comparison of(Fact fact) {
    Integer orders =
        fact.test() == Condition.Test.TRUE
                && fact.subject() instanceof Node test
                && test.parts().size() == 2
            ? ORDERS.get(test.label())
            : null;
    List<Value> parts = fact.subject().parts();
    return orders == null
        ? null
        : new Comparison(parts.get(0), parts.get(1), fact.holds() ? orders : ANY & ~orders)
            .simplified();
  }

  /** Any other test of a value that cannot change compares its outcome with true. */
  private static @Nullable Comparison ofAnyTest(Fact fact) {
    Comparison plain = of(fact);
    if (plain != null || !(fact.subject() instanceof Node node)) {
      return plain;
    }
    boolean lasts =
        fact.test() == Condition.Test.NOT_EMPTY
            ? node.type().equals(Types.STRING)
            : fact.test() == Condition.Test.TRUE && node.origin() == Origin.DERIVED;
    return lasts ? new Comparison(node, TRUE, fact.holds() ? EQUAL : LESS) : null;
  }

  /** Whether the fact can rule a path out together with another. */
  public static boolean mayContradict(Fact fact) {
    return ofAnyTest(fact) != null;
  }

  /** Whether the comparisons among the facts cannot all hold. */
  public static boolean contradict(Facts facts) {
    List<Comparison> earlier = new ArrayList<>();
    for (Fact fact : facts.all()) {
      Comparison own = ofAnyTest(fact);
      if (own != null) {
        if (own.isImpossible() || earlier.stream().anyMatch(own::excludes)) {
          return true;
        }
        earlier.add(own);
      }
    }
    return false;
  }

  private Comparison simplified() {
    if (isFixed(left) && !isFixed(right)) {
      return swapped().simplified();
    }
    List<Value> parts = left.parts();
    return isZero(right)
            && left instanceof Node node
            && DIFFERENCES.contains(node.label())
            && (parts.size() == 1 || parts.size() == 2)
        ? new Comparison(parts.get(0), parts.size() == 1 ? right : parts.get(1), orders)
            .simplified()
        : this;
  }

  private Comparison swapped() {
    return new Comparison(right, left, (orders & EQUAL) | (orders & LESS) << 2 | orders >> 2);
  }

  /** Whether it holds where the left value is that number, and the right one is a number too. */
  public boolean allows(double value) {
    Double limit = number(right);
    return limit == null
        || (orders & (value < limit ? LESS : value > limit ? GREATER : EQUAL)) != 0;
  }

  public boolean isImpossible() {
    Double value = number(left);
    return areSame(left, right) ? (orders & EQUAL) == 0 : value != null && !allows(value);
  }

  public boolean excludes(Comparison other) {
    return excludesAsWritten(other) || excludesAsWritten(other.swapped());
  }

  private boolean excludesAsWritten(Comparison other) {
    if (!areSame(left, other.left)) {
      return false;
    } else if (areSame(right, other.right)) {
      return (orders & other.orders) == 0;
    }
    Double one = number(right);
    Double two = number(other.right);
    if (one == null || two == null) {
      return orders == EQUAL && other.orders == EQUAL && areDifferentNames(right, other.right);
    }
    return DoubleStream.of(
            Math.min(one, two) - 1, one, (one + two) / 2, two, Math.max(one, two) + 1)
        .noneMatch(value -> allows(value) && other.allows(value));
  }

  public static boolean isFixed(Value value) {
    return value instanceof Constant || (value instanceof Node node && node.isSymbolic());
  }

  private static boolean isZero(Value value) {
    Double number = number(value);
    return number != null && number == 0;
  }

  private static @Nullable Double number(Value value) {
    if (value instanceof Constant constant && constant.value() instanceof Number number) {
      return number.doubleValue();
    }
    return value instanceof Node node && node.origin() == Origin.SYMBOL && node.label().equals(ZERO)
        ? Double.valueOf(0)
        : null;
  }

  public static boolean areDifferentNames(Value one, Value other) {
    String text = Constant.text(one);
    return text != null
        ? Constant.text(other) != null && !text.equalsIgnoreCase(Constant.text(other))
        : one instanceof Node first
            && other instanceof Node second
            && first.is(Mark.ENUM_CONSTANT)
            && second.is(Mark.ENUM_CONSTANT)
            && !first.label().equals(second.label());
  }

  /** Two answers to one question may differ, and so may the states of an object. */
  private static boolean areSame(Value one, Value other) {
    if (one == other || (isZero(one) && isZero(other))) {
      return true;
    } else if (one instanceof Constant first && other instanceof Constant second) {
      return first.value() != null && first.value().equals(second.value());
    }
    return one instanceof Node first
        && other instanceof Node second
        && first.origin() == Origin.DERIVED
        && first.digest().exact() == second.digest().exact()
        && !first.label().isEmpty()
        && !first.label().equals(Operator.OTHER.name())
        && !first.parts().isEmpty()
        && first.parts().size() == second.parts().size()
        && IntStream.range(0, first.parts().size())
            .allMatch(i -> areSame(first.parts().get(i), second.parts().get(i)));
  }
}
