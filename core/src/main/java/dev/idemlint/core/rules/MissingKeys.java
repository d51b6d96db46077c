package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.domain.Anchors;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The rules for a payment that can repeat and has no key: known, lesser, or only suspected. */
final class MissingKeys {
  private final Evidence evidence;
  private final Repetitions repetitions;
  private final Set<Long> reported = new HashSet<>();

  MissingKeys(Evidence evidence, Repetitions repetitions) {
    this.evidence = evidence;
    this.repetitions = repetitions;
  }

  List<Fault> check() {
    List<Fault> faults = new ArrayList<>();
    for (Repetition repetition : repetitions.all()) {
      Send send = repetition.send();
      boolean faulty =
          repetition.repeat().isCertain()
              && !send.notes().faulted()
              && (send.request().isSuspected()
                  ? isSuspect(repetition)
                  : lacksKey(repetition, repetitions));
      if (faulty && reported.add(send.point().trail().route())) {
        repetition.earlier().forEach(twin -> reported.add(twin.point().trail().route()));
        Finding finding =
            send.request().isSuspected() ? suspected(repetition) : missing(repetition);
        faults.add(new Fault(finding, send, repetition.scope(), null, true));
      }
    }
    return faults;
  }

  static boolean lacksKey(Repetition repetition, Repetitions repetitions) {
    Request request = repetition.send().request();
    Payment.Harm harm = request.payment().harm();
    return request.lacksKey()
        && harm != Payment.Harm.NONE
        && harm != Payment.Harm.SAFE_BY_NATURE
        && Node.in(request.ownKey()).stream().allMatch(own -> own.isMadeIn(repetition.scope()))
        && !isOnlyForCallersWithoutKey(repetition.send(), repetitions.sends())
        && !RefundedPayments.areNew(repetition, repetitions, repetitions.words());
  }

  /**
   * As in {@code key == null ? create(params) : create(params, options(key))}, with a key from
   * unseen code.
   */
  private static boolean isOnlyForCallersWithoutKey(Send send, List<Send> sends) {
    for (Fact fact : send.point().facts().all()) {
      Predicate<Send> usesIt =
          other ->
              other.request().hidden()
                  || other.request().keys().stream()
                      .anyMatch(
                          key ->
                              !Collections.disjoint(
                                  Lineage.computing(key), fact.subject().options()));
      if (fact.isAbsence()
          && sends.stream()
              .anyMatch(
                  other ->
                      other.isLike(send)
                          && usesIt.test(other)
                          && !other.point().facts().all().contains(fact))) {
        return true;
      }
    }
    return false;
  }

  private boolean isSuspect(Repetition repetition) {
    return repetition.repeat() != Repeat.FORK
        && (lacksKey(repetition, repetitions) || UnstableKeys.isUnprotected(repetition, evidence));
  }

  private Finding missing(Repetition repetition) {
    Send send = withItsHarm(repetition.send());
    Anchors anchors = new Anchors(repetition.scope(), evidence.effects(), List.of(send.point()));
    MethodDef again = send.notes().reentered();
    Site anchor =
        repetition.scope().form() == Scope.Form.RECURSION && again != null
            ? anchors.within(again, send.point())
            : anchors.of(send.point());
    String lack = Wording.operation(send) + " has no idempotency key";
    String message =
        Wording.sentence(lack)
            + ", and "
            + Wording.repeats(repetition)
            + ", so each "
            + repetition.repeat().unit()
            + (send.request().payment().isLesser() ? " after the first " : " ")
            + Wording.harm(send)
            + ".";
    Repair repair = new FixSafety(evidence, repetitions, repetition).addKey();
    return new Trace(anchor)
        .repeats(repetition)
        .send(send, lack)
        .finding(
            send.request().payment().isLesser()
                ? Rule.DUPLICATE_REQUEST
                : Rule.MISSING_IDEMPOTENCY_KEY,
            message,
            remedy(repetition.repeat(), send),
            repair);
  }

  /**
   * An intent that is confirmed afterwards moves money, and a refund may state the whole amount.
   */
  private Send withItsHarm(Send send) {
    Payment payment = send.request().payment();
    if (RefundedPayments.areWhole(send, repetitions, repetitions.words())) {
      return send.with(send.request().with(payment.with(Payment.Harm.REFUSED_REFUND)));
    }
    boolean confirmed =
        payment.harm() == Payment.Harm.SPARE_INTENT
            && evidence.effects().stores().stream()
                .anyMatch(
                    store ->
                        store.kind() == Store.Kind.CONFIRMATION
                            && store.point().time() > send.point().time());
    return confirmed
        ? send.with(send.request().with(payment.with(Payment.Harm.MOVES_MONEY)))
        : send;
  }

  static String remedy(Repeat repeat, Send send) {
    Payment payment = send.request().payment();
    Entry entry = payment.entry();
    String reference = entry == null ? "" : entry.text(Attribute.REFERENCE);
    if (payment.isKeyless() && reference.isEmpty()) {
      String balance = entry == null ? "" : entry.text(Attribute.BALANCE);
      return payment.vendor().name()
          + " takes no idempotency key"
          + (payment.vendor().keyless() ? "" : " for this request")
          + ". Claim the payment with a committed write that only one "
          + repeat.unit()
          + " can win, or ask the provider for it first."
          + (balance.isEmpty()
              ? ""
              : " Or set `"
                  + balance
                  + "` to what your own records had left to refund before this refund, so that a repeat is refused.");
    }
    String how =
        reference.isEmpty()
            ? ""
            : " " + payment.vendor().name() + " removes duplicates by `" + reference + "`.";
    return (repeat.forgets()
            ? "Send a key with it. " + Wording.derive(send)
            : Wording.MAKE_ONCE + "outside what repeats, and send it with every attempt.")
        + how;
  }

  private Finding suspected(Repetition repetition) {
    Send send = repetition.send();
    Site anchor = evidence.anchor(repetition.scope(), send.point());
    Trace trace = new Trace(anchor).repeats(repetition);
    String lack = "no reference";
    for (Node key : repetition.keys().subList(0, Math.min(1, repetition.keys().size()))) {
      Node cause = Instability.causes(repetition, key, evidence).stream().findFirst().orElse(key);
      lack = "a new `" + key.label() + "` on each " + repetition.repeat().unit();
      if (cause.origin() == Origin.FRESH) {
        trace.made(cause.createdAt(), cause);
      }
    }
    String looks = Wording.operation(send) + " looks like a payment, and has " + lack;
    String message =
        Wording.sentence(looks)
            + ". "
            + Wording.sentence(Wording.repeats(repetition))
            + ", so it may be paid twice.";
    return trace
        .send(send, looks)
        .finding(Rule.SUSPECTED_DOUBLE_PAYMENT, message, declarations(repetition), null);
  }

  /** The advice, with the lines that confirm the guess and those that dismiss it. */
  private static String declarations(Repetition repetition) {
    Request request = repetition.send().request();
    String target = request.payment().target().replace("\\", "\\\\").replace("\"", "\\\"");
    boolean call = request.channel() == Request.Channel.SDK;
    String selector =
        (call
                ? "calls = [\"" + target.replace('$', '.')
                : "paths = [\"" + (target.isEmpty() ? "/its/path" : target))
            + "\"]";
    String reference =
        request.keys().isEmpty() ? "" : "\nreference = \"" + request.keys().get(0).label() + "\"";
    String cure =
        request.payment().isKeyless()
            ? remedy(repetition.repeat(), repetition.send())
            : "Send a reference that is the same on each "
                + repetition.repeat().unit()
                + ", such as the order's id, in the field by which the provider removes duplicates.";
    return cure
        + " If this is a payment, say so in idemlint.toml:\n"
        + (call ? "[[payment]]\n" : "[[endpoint]]\n")
        + selector
        + reference
        + "\nIf it is not:\n[[harmless]]\n"
        + selector;
  }
}
