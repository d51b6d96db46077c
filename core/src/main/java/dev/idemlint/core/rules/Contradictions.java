package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Comparison;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds tests on one path that cannot all hold, as where a job cancels pending orders through a
 * method that refunds only a paid one.
 */
final class Contradictions {
  private static final Pattern ALTERNATIVE = Pattern.compile("Or[A-Z]");

  private Contradictions() {}

  static boolean exist(Facts facts, Evidence evidence) {
    List<Store> stores = evidence.effects().stores();
    TypeTests types = new TypeTests(evidence);
    List<Fact> all = facts.all();
    for (Fact fact : all) {
      Comparison own = Comparison.of(fact);
      if (fact.isRuledOut()
          || findsWhatIsNotListed(fact)
          || types.ruleOut(fact, all)
          || excludesFlagOfQuery(fact)
          || (own != null && excludesQuery(own, stores))) {
        return true;
      }
    }
    return Comparison.contradict(facts);
  }

  /** A row that is loaded again may be another entity's, or have been changed since. */
  private static boolean isOfChosenRow(Node column, Value expected, List<Store> stores) {
    return column.parts().get(0) instanceof Node row
        && !row.isProperty()
        && (row.origin() == Origin.ITEM
            || (expected instanceof Node constant
                && constant.is(Mark.ENUM_CONSTANT)
                && stores.stream()
                    .noneMatch(
                        it ->
                            it.point().time() < row.createdAt().time()
                                && it.values().stream()
                                    .anyMatch(
                                        value -> Lineage.computing(value).contains(constant)))));
  }

  /** Whether a set of enum constants is said to hold another one. */
  private static boolean findsWhatIsNotListed(Fact fact) {
    List<Value> operands = fact.subject().parts();
    if (fact.test() != Condition.Test.NOT_EMPTY
        || !fact.holds()
        || !(fact.subject() instanceof Node answer && answer.origin() == Origin.ANSWER)
        || operands.size() != 2
        || !(operands.get(0) instanceof Node set && set.is(Mark.CONTAINER))) {
      return false;
    }
    Collection<Value> listed = set.slots().values();
    return !listed.isEmpty()
        && listed.stream().allMatch(it -> Comparison.areDifferentNames(it, operands.get(1)));
  }

  /**
   * Whether it excludes the constant by which a derived query, as {@code findByStatus}, chose the
   * row.
   */
  private static boolean excludesQuery(Comparison test, List<Store> stores) {
    if (!(test.left() instanceof Node column && column.isProperty())
        || column.label().isEmpty()
        || !column.isInfluencedBy(Mark.STORED)
        || !isOfChosenRow(column, test.right(), stores)) {
      return false;
    }
    Node query = queryBy(column, "");
    List<Value> given = new ArrayList<>(query == null ? List.of() : query.parts());
    given.removeIf(it -> !it.type().equals(test.right().type()) || !Comparison.isFixed(it));
    return given.size() == 1 && test.excludes(Comparison.equality(column, given.get(0)));
  }

  /** The same for a flag of a loop's row, which a query such as {@code findByPaidFalse} chose. */
  private static boolean excludesFlagOfQuery(Fact fact) {
    return fact.test() == Condition.Test.TRUE
        && fact.subject() instanceof Node column
        && column.isProperty()
        && column.parts().get(0) instanceof Node row
        && row.origin() == Origin.ITEM
        && !row.isProperty()
        && queryBy(column, fact.holds() ? "(?:Is)?False" : "(?:Is)?True") != null;
  }

  /** The derived query behind a column that has a condition on it, and no alternative to that. */
  private static @Nullable Node queryBy(Node column, String keyword) {
    String name =
        "[a-z]\\w*(?:By|And)(?i:"
            + Pattern.quote(column.label())
            + ")"
            + keyword
            + "(?:$|And|OrderBy)";
    return Lineage.firstMarked(
        column,
        Mark.STORED,
        it ->
            Pattern.compile(name).matcher(it.label()).lookingAt()
                && !ALTERNATIVE.matcher(it.label()).find());
  }
}
