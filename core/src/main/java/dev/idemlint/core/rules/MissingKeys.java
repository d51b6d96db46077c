package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Sources;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rule for a payment write that can repeat and has no key. */
final class MissingKeys {
  private final Case current;
  private final Set<List<Place>> reported = new HashSet<>();

  MissingKeys(Case current) {
    this.current = current;
  }

  void check() {
    for (Repetition repetition : current.repetitions().all()) {
      Request request = repetition.send().request();
      Moment ownKey = request.ownKey();
      if (request.lacksKey()
          && repetition.repeat() != Repeat.BATCH
          && (ownKey == null || ownKey.isIn(repetition.scope()))
          && !isOnlyForCallersWithoutKey(repetition)
          && reported.add(repetition.send().moment().route())) {
        repetition.earlier().forEach(twin -> reported.add(twin.moment().route()));
        report(repetition);
      }
    }
  }

  /**
   * As in {@code key == null ? create(params) : create(params, options(key))}, with a key from
   * unseen code.
   */
  private boolean isOnlyForCallersWithoutKey(Repetition repetition) {
    Send send = repetition.send();
    for (Facts.Fact fact : send.moment().facts().since(Facts.NONE)) {
      for (Send other :
          fact.isAbsence() ? current.repetitions().in(repetition.scope()) : List.<Send>of()) {
        boolean usesIt =
            other.request().need() == Request.KeyNeed.HIDDEN
                || other.request().keys().stream()
                    .anyMatch(
                        key ->
                            !Collections.disjoint(
                                Sources.computing(key), fact.subject().options()));
        if (other.isLike(send)
            && usesIt
            && !other.moment().facts().since(Facts.NONE).contains(fact)) {
          return true;
        }
      }
    }
    return false;
  }

  private void report(Repetition repetition) {
    Send send = repetition.send();
    Repeat repeat = repetition.repeat();
    current.confirm(repetition);
    for (Send other : current.repetitions().in(repetition.scope())) {
      if (other.isLike(send) && !other.request().lacksKey()) {
        current.confirmGuards(send.moment(), other.moment().facts());
      }
    }
    Moment anchor = Anchors.in(repetition.scope(), send.moment());
    String operation = Wording.operation(send);
    Trace trace =
        new Trace()
            .repeats(repetition.scope(), repeat)
            .leadsTo(anchor, send.moment(), operation + " has no idempotency key");
    String message =
        Wording.sentence(operation)
            + " has no idempotency key, and "
            + Wording.repeats(repetition.scope(), repeat)
            + ", so each "
            + repeat.unit()
            + " is a new payment.";
    String remedy =
        repeat.forgets()
            ? "Send a key with it. " + Wording.DERIVE
            : Wording.MAKE_ONCE + "outside what repeats, and send it with every attempt.";
    Finding finding = trace.finding(Rule.MISSING_IDEMPOTENCY_KEY, anchor, message, remedy, null);
    current.report(
        new Candidate(finding, null, null)
            .caused(send.moment().place(), "on another path, " + operation + " has no key either"));
  }
}
