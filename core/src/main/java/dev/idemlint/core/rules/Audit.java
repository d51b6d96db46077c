package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists each payment write of a run, with where its key comes from and what can repeat it. */
final class Audit {
  private record Source(KeyStatus status, String reason, boolean provisional) {}

  private final Case current;

  Audit(Case current) {
    this.current = current;
  }

  void list() {
    Map<Place, Set<Step>> repeats = new HashMap<>();
    for (Repetition repetition : current.repetitions().all()) {
      Step step =
          new Step(
              repetition.scope().place(), Wording.repeats(repetition.scope(), repetition.repeat()));
      repeats
          .computeIfAbsent(repetition.send().moment().place(), unused -> new LinkedHashSet<>())
          .add(step);
    }
    for (Send send : current.repetitions().sends()) {
      if (send.request().movesMoney()
          && !(send.isImplied() && !current.recording().sends().isEmpty())) {
        Source source = source(send);
        Place place = send.moment().place();
        String operation =
            send.isImplied() ? "a key with no send in sight" : send.request().operation();
        PaymentWrite write =
            new PaymentWrite(
                place,
                Case.member(send.moment()),
                operation,
                source.status,
                source.reason,
                List.copyOf(repeats.getOrDefault(place, Set.of())));
        current
            .judgement()
            .writes
            .add(
                new Judgement.Write(
                    write,
                    source.provisional,
                    send.isImplied() ? new Candidate.InScope(place, place) : null));
      }
    }
  }

  private Source source(Send send) {
    if (send.request().keys().isEmpty()) {
      return send.request().lacksKey()
          ? new Source(KeyStatus.MISSING, "no key is given", false)
          : new Source(KeyStatus.UNKNOWN, "its options come from code that cannot be seen", true);
    }
    Node key = send.request().keys().get(0);
    for (Candidate candidate : current.judgement().candidates) {
      Finding finding = candidate.finding();
      if (finding.rule() == Rule.SHARED_IDEMPOTENCY_KEY
          && finding.trace().stream()
              .anyMatch(step -> step.place().equals(send.moment().place()))) {
        return new Source(KeyStatus.SHARED, "different payments get the same key", false);
      }
    }
    List<Node> fresh = Sources.computing(key, Origin.FRESH);
    if (!fresh.isEmpty()) {
      return new Source(
          KeyStatus.FRESH,
          "from "
              + Wording.source(fresh.get(0))
              + " in `"
              + Wording.method(fresh.get(0).birth().frame().member())
              + "`",
          false);
    }
    Set<String> names = new LinkedHashSet<>();
    boolean given = false;
    for (Value source : Sources.computing(key)) {
      if (source instanceof Node node && !node.origin().isTransparent()) {
        given |= node.origin() == Origin.PARAMETER;
        names.add(
            node.label().isEmpty()
                ? node.origin() == Origin.ITEM ? "the item" : ""
                : "`" + node.label() + "`");
      }
    }
    names.remove("");
    String listed = String.join(", ", names);
    // A key that is passed on as it came was made out of sight.
    if (Node.in(key.parts().get(0)).stream()
        .anyMatch(
            node ->
                node.origin().isOutside()
                    && !Sources.anyInfluence(node, it -> it.origin() == Origin.ANSWER))) {
      return new Source(
          KeyStatus.UNKNOWN,
          (listed.isEmpty() ? "it" : listed) + " comes from code that cannot be seen",
          true);
    }
    return new Source(KeyStatus.STABLE, listed.isEmpty() ? "a constant" : "from " + listed, given);
  }
}
