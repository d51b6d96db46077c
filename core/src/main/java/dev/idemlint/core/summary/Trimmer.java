package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies a summary out of its analysis, within a bound. What is dropped becomes unknown, which can
 * silence a rule but gives no finding.
 */
final class Trimmer extends Copier {
  private static final int MAX_VALUES = 3_000;

  /**
   * A computed value with a longer history keeps only its ends: inputs, answers and fresh values.
   */
  private static final int HEAVIEST = 150;

  private static final int MAX_ENDS = 40;
  private static final int MAX_FACTS = 40;

  /** What an unseen call was given is kept whole only if its history is no longer. */
  private static final int HEAVIEST_OPERAND = 8;

  private final int[] eventTimes;
  private final Influences influences;
  private final Map<Facts, Facts> facts = new HashMap<>();
  private final Map<Transaction, Transaction> transactions = new HashMap<>();
  private final Map<Value, Value> reduced = new HashMap<>();
  private final Map<Value, Value> blurred = new HashMap<>();
  private final Set<Facts> testsBeforeFreshValues = new HashSet<>();
  private final Map<List<@Nullable Object>, Point> roughPoints = new HashMap<>();
  private final boolean general;
  private int nesting;

  /**
   * Takes the sorted times of the sends and stores, whose order is all that callers need of a
   * clock, and the steps that the analysis took.
   */
  Trimmer(int[] eventTimes, Influences influences, boolean general, long steps) {
    super((int) Math.min(MAX_VALUES, steps / 2));
    this.general = general;
    this.influences = influences;
    this.eventTimes = eventTimes;
  }

  /** A general version has taken every branch, so what a test would have chosen is unknown. */
  @Override
  Value copy(Value value) {
    return general && value instanceof Choice
        ? blurred.computeIfAbsent(value, this::whicheverOption)
        : super.copy(value);
  }

  /** An input that goes into every option goes into the value, whichever branch is taken. */
  private Value whicheverOption(Value choice) {
    List<Value> parts = new ArrayList<>(influences.alwaysComputing(choice));
    if (parts.isEmpty() || Types.isMutable(choice.type())) {
      return unknown(choice);
    }
    parts.add(unknown(choice));
    return Node.of(Origin.DERIVED, choice.type()).parts(parts).at(Point.ALWAYS);
  }

  /** Its inputs stay, or a batch would seem to send one request again and again. */
  private Value unknown(Value value) {
    return Node.of(Origin.UNKNOWN, value.type()).parts(influences.inputsOf(value)).at(Point.ALWAYS);
  }

  @Override
  Value copyNode(Node node) {
    if (node.isInput()) {
      return node;
    }
    if (copied() > MAX_VALUES || nesting > HEAVIEST || (general && node.origin() == Origin.FRESH)) {
      return unknown(node);
    }
    if (node.origin() == Origin.FRESH) {
      testsBeforeFreshValues.add(node.createdAt().facts());
    }
    nesting++;
    boolean computed =
        node.origin() == Origin.DERIVED
            || node.origin() == Origin.ANSWER
            || node.origin() == Origin.SKIPPED;
    boolean heavy =
        computed
            && node.digest().weight() > HEAVIEST
            && !node.is(Mark.SNAPSHOT)
            && !node.isProperty()
            && node.parts().stream()
                .noneMatch(part -> part instanceof Node it && it.is(Mark.SNAPSHOT));
    boolean unseen =
        (node.origin() == Origin.ANSWER || node.origin() == Origin.SKIPPED)
            && !node.isProperty()
            && !node.is(Mark.CLAIM);
    Node.Builder copy =
        unseen
            ? rebuilt(node, operandsOf(node))
            : heavy ? rebuilt(node, endsOf(node)) : rebuilt(node);
    Node made = copy.at(isEverPointedAt(node) ? birthOf(node) : roughly(birthOf(node)));
    nesting--;
    return made;
  }

  /** Whether a finding or an audit row may say where it was made. */
  private static boolean isEverPointedAt(Node node) {
    return switch (node.origin()) {
      case DERIVED -> node.mayBeFresh() || node.detail() != null || node.is(Mark.SUM);
      case BUILT, SKIPPED, UNKNOWN, COMPONENT, PARAMETER, ITEM -> false;
      default -> true;
    };
  }

  /**
   * One point for all the values that were made under the same circumstances, wherever that was.
   */
  private Point roughly(Point point) {
    return !point.hasTrail()
        ? point
        : roughPoints.computeIfAbsent(
            Arrays.asList(point.time(), point.outcome(), point.pass(), point.transaction()),
            unused -> point);
  }

  Set<Facts> testsBeforeFreshValues() {
    return testsBeforeFreshValues;
  }

  /**
   * Only who has a say in an unseen call's operands matters, and not how they were put together.
   */
  private List<Value> operandsOf(Node call) {
    List<Value> operands = new ArrayList<>(call.parts());
    operands.replaceAll(
        operand ->
            operand.digest().weight() <= HEAVIEST_OPERAND
                    || (operand instanceof Node it && it.origin() == Origin.ANSWER)
                ? operand
                : reduced.computeIfAbsent(
                    operand,
                    it ->
                        Node.of(Origin.UNKNOWN, it.type())
                            .parts(influences.of(List.of(it)))
                            .at(Point.ALWAYS)));
    return operands;
  }

  /** One value of each kind that the node is computed from, the fresh ones first. */
  private static List<Value> endsOf(Node node) {
    Map<Object, Value> ends = new LinkedHashMap<>();
    for (Value source :
        Lineage.computing(
            Node.of(Origin.DERIVED, Types.UNKNOWN).parts(node.parts()).at(Point.ALWAYS))) {
      if (source instanceof Constant
          || (source instanceof Node it && (it.isExternal() || !it.origin().isTransparent()))) {
        boolean fresh =
            source instanceof Node it && it.origin() == Origin.FRESH && it.createdAt().hasTrail();
        ends.putIfAbsent(
            fresh ? ((Node) source).createdAt().place() : source.digest().loose(), source);
      }
    }
    List<Value> all = new ArrayList<>(ends.values());
    all.sort(
        Comparator.comparingInt(end -> end.mayBeFresh() ? 0 : end instanceof Constant ? 2 : 1));
    if (all.size() > MAX_ENDS) {
      all.subList(MAX_ENDS, all.size()).clear();
      all.add(Node.of(Origin.UNKNOWN, Types.UNKNOWN).at(Point.ALWAYS));
    }
    return all;
  }

  @Override
  Point copy(Point point, boolean withFacts) {
    int found = Arrays.binarySearch(eventTimes, point.time());
    int time = found >= 0 ? 2 * found + 1 : -2 * (found + 1);
    return new Point(
        point.hasTrail() ? point.trail() : null,
        copy(point.pass()),
        time,
        withFacts ? copy(point.facts()) : Facts.NONE,
        point.outcome(),
        copy(point.transaction()));
  }

  private @Nullable Transaction copy(@Nullable Transaction own) {
    if (own == null || own == Transaction.SUSPENDED) {
      return own;
    }
    Transaction outer = copy(own.outer());
    return transactions.computeIfAbsent(
        own, it -> new Transaction(it.rules(), Point.ALWAYS, outer));
  }

  @Override
  Facts copy(Facts original) {
    Facts known = original.size() == 0 ? original : facts.get(original);
    if (known == null) {
      known =
          original.size() <= MAX_FACTS
              ? copy(original.older()).with(copy(original.newest()))
              : mostTelling(original);
      facts.put(original, known);
    }
    return known;
  }

  private Fact copy(Fact fact) {
    return new Fact(copy(fact.subject()), fact.test(), fact.holds());
  }

  /**
   * The newest facts, and of the older ones those that may show a claim, a look-up or a webhook.
   */
  private Facts mostTelling(Facts original) {
    List<Fact> kept = new ArrayList<>();
    for (Fact fact : original.all()) {
      if (kept.size() < MAX_FACTS / 2
          || (kept.size() < MAX_FACTS
              && (fact.mayShowGuard() || fact.subject().isInfluencedBy(Mark.EVENT)))) {
        kept.add(fact);
      }
    }
    Facts copy = Facts.NONE;
    for (int i = kept.size() - 1; i >= 0; i--) {
      copy = copy.with(copy(kept.get(i)));
    }
    return copy;
  }

  @Override
  @Nullable Pass outermostPass() {
    return null;
  }
}
