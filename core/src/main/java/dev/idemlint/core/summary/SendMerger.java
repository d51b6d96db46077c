package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Comparison;
import dev.idemlint.core.domain.Digest;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.machine.LimitException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Merges the sends of an analysis that its callers could not tell apart. */
final class SendMerger {
  /** Past this many, sends with keys of the same kind are merged whichever payment they make. */
  private static final int MAX_SENDS = 100;

  private final List<Send> merged = new ArrayList<>();
  private final int[] numbers;

  private final boolean general;

  /** Takes the sends that callers are to see, of all {@code count} in the analysis. */
  SendMerger(List<Send> sends, int count, boolean general) {
    this.general = general;
    numbers = new int[count];
    Arrays.fill(numbers, -1);
    Map<Send, Object> kinds = new HashMap<>();
    sends.forEach(send -> kinds.put(send, kindOf(send)));
    Function<Send, Object> byPayment =
        send ->
            List.of(
                Objects.requireNonNull(kinds.get(send)),
                send.paymentPlace(),
                send.point().place(),
                send.request().operation());
    Function<Send, Object> byAnchor = send -> List.of(byPayment.apply(send), anchorsOf(send));
    for (Function<Send, Object> likeness :
        List.<Function<Send, Object>>of(byAnchor, byPayment, kinds::get)) {
      if (merge(sends, likeness)) {
        return;
      }
    }
    throw new LimitException("it leads to more than " + MAX_SENDS + " kinds of payment");
  }

  List<Send> merged() {
    return merged;
  }

  /** For each send of the analysis, the number of the one that stands for it, or -1. */
  int[] numbers() {
    return numbers;
  }

  private boolean merge(List<Send> sends, Function<Send, Object> likeness) {
    merged.clear();
    Map<Object, Integer> known = new HashMap<>();
    for (Send send : sends) {
      Integer number = known.putIfAbsent(likeness.apply(send), merged.size());
      numbers[send.number()] = number == null ? merged.size() : number;
      if (number == null) {
        merged.add(send);
      } else if (general && isLikelier(send, merged.get(number))) {
        merged.set(number, union(send, merged.get(number)));
      } else {
        merged.set(number, union(merged.get(number), send));
      }
      if (merged.size() > MAX_SENDS) {
        return false;
      }
    }
    return true;
  }

  /** A caller drops a general version's send if it cannot tell that the tests before it pass. */
  private static boolean isLikelier(Send send, Send other) {
    Facts own = send.point().facts();
    Facts others = other.point().facts();
    return !Comparison.contradict(own)
        && (own.size() < others.size() || Comparison.contradict(others));
  }

  /** A caller must not rule both sends out by a comparison that only one of them has passed. */
  private static Point withSharedComparisons(Point kept, Facts other) {
    Facts shared = Facts.NONE;
    List<Fact> all = kept.facts().all();
    List<Fact> others = other.all();
    for (int i = all.size() - 1; i >= 0; i--) {
      Fact fact = all.get(i);
      boolean compares =
          fact.isRuledOut() || (Comparison.mayContradict(fact) && !fact.mayShowGuard());
      if (!compares || others.contains(fact)) {
        shared = shared.with(fact);
      }
    }
    return shared.size() == all.size()
        ? kept
        : new Point(
            kept.trail(), kept.pass(), kept.time(), shared, kept.outcome(), kept.transaction());
  }

  private Send union(Send kept, Send other) {
    Request it = kept.request();
    return new Send(
        kept.number(),
        new Request(
            it.operation(),
            it.api(),
            it.channel(),
            it.payment(),
            it.keys(),
            it.hidden(),
            kept.repeats(other) ? it.content() : Choice.of(it.content(), other.request().content()),
            it.url(),
            it.ownKey(),
            it.provided()),
        // Two passes of a loop take one route, and pass the same tests on other values.
        general || kept.point().trail().route() == other.point().trail().route()
            ? kept.point()
            : withSharedComparisons(kept.point(), other.point().facts()),
        kept.before(),
        kept.madeAt(),
        kept.decidedBy(),
        kept.receivers(),
        kept.notes());
  }

  private static List<Long> anchorsOf(Send send) {
    List<Long> anchors = new ArrayList<>(List.of(send.point().trail().anchors()));
    for (Node key : send.request().keys()) {
      for (Node fresh : Lineage.computing(key, Origin.FRESH)) {
        Point made = fresh.createdAt();
        anchors.add(
            made.hasTrail() ? Digest.mix(made.trail().anchors(), send.forkTo(made).hashCode()) : 0);
      }
    }
    return anchors;
  }

  /** All of a send that can change a caller's verdict. */
  private static Object kindOf(Send send) {
    Request request = send.request();
    Set<Object> ends = new HashSet<>();
    request.keys().forEach(key -> addEnds(key, ends));
    request.provided().forEach(provided -> ends.add(provided.site()));
    boolean guarded =
        send.point().facts().all().stream()
            .anyMatch(
                fact ->
                    fact.subject().isInfluencedBy(Mark.CLAIM)
                        || fact.subject().isInfluencedBy(Mark.LOOK_UP));
    Send.Notes notes = send.notes();
    return List.of(
        request.payment().harm(),
        request.payment().direct(),
        request.hidden(),
        request.keys().isEmpty(),
        ends,
        guarded,
        notes.faulted(),
        notes.reportedSources().isEmpty(),
        notes.repeated(),
        forkOf(send));
  }

  private static Object forkOf(Send send) {
    return send.point().scopes().stream()
        .filter(scope -> scope.form() == Scope.Form.FORK)
        .map(Scope::place)
        .toList();
  }

  /** Where a key comes from: which inputs, and whether from something fresh or something unseen. */
  static void addEnds(Node key, Set<Object> ends) {
    for (Value source : Lineage.computing(key)) {
      if (source instanceof Node node && (node.isInput() || !node.origin().isTransparent())) {
        boolean given = node.isInput() || (node.isProperty() && Lineage.base(node).isInput());
        ends.add(
            given
                ? node.digest().loose()
                : node.origin() == Origin.FRESH ? node.label() : node.origin());
      }
    }
  }
}
