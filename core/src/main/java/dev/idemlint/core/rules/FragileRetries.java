package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.domain.Anchors;
import dev.idemlint.core.domain.Guards;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.finding.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The warnings for code that is safe only through a detail: a resubscription, a 429, or today's
 * date.
 */
final class FragileRetries {
  private final Evidence evidence;
  private final Repetitions repetitions;
  private final List<Fault> faults = new ArrayList<>();

  FragileRetries(Evidence evidence, Repetitions repetitions) {
    this.evidence = evidence;
    this.repetitions = repetitions;
  }

  List<Fault> check() {
    for (Repetition repetition : repetitions.all()) {
      if (repetition.send().notes().faulted() || repetition.send().request().isSuspected()) {
        continue;
      }
      Scope assembly =
          repetition.scope().form() == Scope.Form.RETRY ? repetition.scope().primary() : null;
      if (assembly != null) {
        resubscription(new Repetition(assembly, Repeat.RETRY, repetition.send(), List.of()));
      }
      if (repetition.repeat() == Repeat.LISTENER
          && !UnstableKeys.isUnprotected(repetition, evidence)) {
        today(repetition);
      }
    }
    for (Repetition repetition : repetitions.excused()) {
      Send send = repetition.send();
      boolean rateLimited =
          repetition.scope().has(Scope.Trait.ONLY_AFTER_UNPAID)
              && repetition.scope().has(Scope.Trait.AFTER_RATE_LIMIT);
      if (rateLimited
          && send.request().payment().has(Attribute.RESENDS)
          && send.request().movesMoney()
          && !send.notes().faulted()
          && !Claims.stop(repetition, evidence)) {
        rateLimit(repetition);
      }
    }
    return faults;
  }

  /** A key that would be unstable if the framework called the method again. */
  private void resubscription(Repetition ifCalledAgain) {
    Scope scope = ifCalledAgain.scope();
    for (Node key : ifCalledAgain.keys()) {
      for (Node cause : Instability.causes(ifCalledAgain, key, evidence)) {
        boolean remembered =
            Guards.absences(cause, key.createdAt(), scope.opening().facts(), evidence.effects())
                .stream()
                .flatMap(absent -> Node.in(absent).stream())
                .anyMatch(Node::isProperty);
        if (cause.origin() == Origin.FRESH && !remembered) {
          Site anchor = evidence.anchor(scope, cause.createdAt());
          Trace trace =
              new Trace(anchor)
                  .add(
                      scope.place(),
                      scope.name() + " subscribes to the result again, without calling the method")
                  .made(cause.createdAt(), cause)
                  .keyAndSend(key, ifCalledAgain.send());
          report(
              ifCalledAgain,
              cause,
              trace,
              "The idempotency key from "
                  + Wording.source(cause, anchor)
                  + " is stable only because "
                  + scope.name()
                  + " subscribes to the same publisher again. Making the method blocking, or deferring the key, would pay twice.",
              Wording.MAKE_ONCE + "in the caller, and pass it in as an argument.");
          return;
        }
      }
    }
  }

  private void rateLimit(Repetition repetition) {
    Send send = repetition.send();
    Node key = repetition.keys().isEmpty() ? null : repetition.keys().get(0);
    Node cause =
        key == null || !UnstableKeys.isUnprotected(repetition, evidence)
            ? null
            : Instability.causes(repetition, key, evidence).stream()
                .filter(it -> it.origin() == Origin.FRESH)
                .findFirst()
                .orElse(null);
    if (cause == null && !MissingKeys.lacksKey(repetition, repetitions)) {
      return;
    }
    Trace trace =
        new Trace(
                new Anchors(repetition.scope(), evidence.effects(), List.of(send.point()))
                    .of(cause == null ? send.point() : cause.createdAt()))
            .repeats(repetition);
    if (cause != null) {
      trace.made(cause.createdAt(), cause);
    }
    report(
        repetition,
        cause,
        trace.send(send, Wording.operation(send) + " resends by itself after a timeout"),
        Wording.sentence(Wording.name(repetition.scope()))
            + " sends "
            + Wording.operation(send)
            + " again after a 429, "
            + (cause == null ? "with no key" : "under a new key")
            + ". The SDK resends by itself, so the 429 may answer the resend of a payment that was made.",
        Wording.MAKE_ONCE + "outside what repeats, and send it with every attempt.");
  }

  private void today(Repetition repetition) {
    for (Node key : repetition.keys()) {
      for (Node period : Lineage.computing(key, Origin.PERIOD)) {
        if (period.isMadeIn(repetition.scope()) && period.is(Mark.DAILY)) {
          Trace trace =
              new Trace(evidence.anchor(repetition.scope(), period.createdAt()))
                  .repeats(repetition)
                  .source(period.createdAt(), "today's date is read here")
                  .keyAndSend(key, repetition.send());
          report(
              repetition,
              period,
              trace,
              "The "
                  + Wording.key(key)
                  + " holds today's date, so a message that is delivered to "
                  + repetition.scope().name()
                  + " again tomorrow gets a new one, and is paid twice.",
              "Take the date from the message, or leave it out of the key.");
          return;
        }
      }
    }
  }

  private void report(
      Repetition repetition, @Nullable Node cause, Trace trace, String message, String remedy) {
    faults.add(
        new Fault(
            trace.finding(Rule.FRAGILE_RETRY, message, remedy, null),
            repetition.send(),
            repetition.scope(),
            cause,
            repetition.repeat().forgets()));
  }
}
