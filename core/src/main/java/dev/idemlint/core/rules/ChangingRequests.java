package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Anchors;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The warning for a request that changes under a stable key, at a provider that compares the two.
 */
final class ChangingRequests {
  private ChangingRequests() {}

  static List<Fault> check(Evidence evidence, Repetitions repetitions) {
    List<Fault> faults = new ArrayList<>();
    Set<List<Long>> reported = new HashSet<>();
    for (Repetition repetition : repetitions.all()) {
      Send send = repetition.send();
      Request request = send.request();
      List<Node> keys =
          repetition.keys().stream().filter(key -> KeyKind.of(key) != KeyKind.REFERENCE).toList();
      if (!request.payment().vendor().compares()
          || keys.isEmpty()
          || !repetition.repeat().isCertain()
          || repetition.repeat() == Repeat.FORK
          || send.notes().faulted()
          || !send.notes().reportedSources().isEmpty()
          || keys.stream()
              .anyMatch(key -> !Instability.causes(repetition, key, evidence).isEmpty())) {
        continue;
      }
      for (Node cause : Instability.causes(repetition, request.content(), evidence)) {
        if (cause.createdAt().hasTrail()
            && !LoopKind.isKeyOf(send, cause)
            && reported.add(
                List.of(cause.createdAt().trail().route(), send.point().trail().route()))) {
          faults.add(
              new Fault(
                  finding(repetition, cause, evidence),
                  send,
                  repetition.scope(),
                  cause,
                  Remembering.mayKeep(cause, request.content(), repetition, evidence)));
          break;
        }
      }
    }
    return faults;
  }

  private static Finding finding(Repetition repetition, Node cause, Evidence evidence) {
    Send send = repetition.send();
    Point made = UnstableKeys.whereMade(cause, send.request().content());
    Site anchor =
        new Anchors(repetition.scope(), evidence.effects(), List.of(send.point(), made)).of(made);
    String unit = repetition.repeat().unit();
    return new Trace(anchor)
        .repeats(repetition)
        .made(made, cause)
        .send(send, "it is among the parameters of " + Wording.operation(send))
        .finding(
            Rule.REQUEST_CHANGES_UNDER_KEY,
            "The request holds "
                + Wording.source(cause, anchor)
                + ", which is new on each "
                + unit
                + " of "
                + Wording.name(repetition.scope())
                + " while the key stays the same, so "
                + send.request().payment().vendor().name()
                + " refuses the repeat although the first request stands.",
            repetition.repeat().forgets()
                ? "Take the value from what is being paid, or leave it out of the request."
                : "Work the value out once, beside the key, or leave it out of the request.",
            null);
  }
}
