package dev.idemlint.core.rules;

import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Send;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists each payment write of a run, with where its key comes from and what can repeat it. */
final class Audit {
  private final Case current;

  Audit(Case current) {
    this.current = current;
  }

  void list() {
    KeyOrigins origins = new KeyOrigins(current);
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
        KeyOrigins.Answer origin = origins.of(send);
        Place place = send.moment().place();
        String operation =
            send.isImplied() ? "a key with no send in sight" : send.request().operation();
        PaymentWrite write =
            new PaymentWrite(
                place,
                Case.member(send.moment()),
                "",
                operation,
                false,
                origin.status(),
                origin.reason(),
                "",
                List.copyOf(repeats.getOrDefault(place, Set.of())),
                List.of());
        current
            .judgement()
            .writes
            .add(
                new Judgement.Write(
                    write,
                    origin.provisional(),
                    send.isImplied() ? new Candidate.InScope(place, place) : null));
      }
    }
  }
}
