package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Trail;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * The rules for a payment that follows another on one path: a resend after an unknown outcome, and
 * a key that is used twice.
 */
final class SecondPayments {
  /**
   * A send is compared with this many before it, so that a long method costs no more than its
   * length.
   */
  private static final int RECALL = 64;

  private final Evidence evidence;
  private final List<Fault> faults = new ArrayList<>();

  SecondPayments(Evidence evidence) {
    this.evidence = evidence;
  }

  List<Fault> check() {
    List<Send> sends = evidence.effects().sends();
    for (Send second : sends) {
      if (second.point().provider() != null || evidence.inProvider() || isSecondPass(second)) {
        continue;
      }
      for (int number = second.number() - 1;
          number >= 0 && number >= second.number() - RECALL;
          number--) {
        Send first = sends.get(number);
        if (second.before().sends().has(number)
            && !isSecondPass(first)
            && (sharesKey(first, second) || resends(first, second))) {
          break;
        }
      }
    }
    return faults;
  }

  private static boolean isSecondPass(Send send) {
    return send.point().scopes().stream().anyMatch(scope -> send.point().passOf(scope) == 2);
  }

  private static boolean follows(Send first, Send second) {
    return second.before().last().has(first.number());
  }

  private static boolean haveOneProvider(Send first, Send second) {
    String name = first.request().payment().vendor().name();
    return name.equals(second.request().payment().vendor().name())
        && (!name.isEmpty() || first.isLike(second));
  }

  private boolean sharesKey(Send first, Send second) {
    Node key =
        SharedKeys.keysOf(second).stream()
            .filter(
                own ->
                    KeyKind.of(own) != KeyKind.REFERENCE
                        && first.request().keys().stream()
                            .anyMatch(other -> other.digest().exact() == own.digest().exact()))
            .findFirst()
            .orElse(null);
    if (key == null
        || !haveOneProvider(first, second)
        || first.request().payment().entry() == null
        || second.request().payment().entry() == null
        || !isOnOnePath(first, second)) {
      return false;
    }
    boolean otherOperation =
        !first.request().api().equals(second.request().api())
            || !Objects.equals(
                first.request().payment().entry(), second.request().payment().entry());
    boolean afterFailure =
        follows(first, second) && !second.point().outcome().mayBe(Outcome.RETURNED);
    if (!(otherOperation && !afterFailure)
        && !(otherOperation && !first.request().api().equals(second.request().api()))
        && !differs(first, second, afterFailure)) {
      return false;
    }
    Site anchor = anchorOf(second);
    Trace trace =
        new Trace(anchor)
            .leadsTo(first.point(), Wording.operation(first) + " uses the key first")
            .send(second, Wording.operation(second) + " sends it again, with another request");
    faults.add(
        new Fault(
            trace.finding(
                Rule.SHARED_IDEMPOTENCY_KEY,
                Wording.sentence(Wording.operation(second))
                    + " has the key that "
                    + Wording.operation(first)
                    + " has already used for another request, so it is dropped or refused.",
                "Give each operation a key of its own, for example by adding a suffix that names it.",
                null),
            second,
            wholeMethod(),
            null,
            false));
    return true;
  }

  /** Two sends under tests of their own may never both run. */
  private static boolean isOnOnePath(Send first, Send second) {
    return first.point().facts().since(second.point().facts()).isEmpty()
        || second.point().facts().since(first.point().facts()).isEmpty();
  }

  /** Whether the requests are seen to differ, and not merely to be worked out twice. */
  private static boolean differs(Send first, Send second, boolean afterFailure) {
    Value one = first.request().content();
    Value other = second.request().content();
    Predicate<Node> unsure =
        node ->
            node.origin() == Origin.UNKNOWN
                || node.origin() == Origin.SKIPPED
                || node.origin() == Origin.FRESH;
    if (!afterFailure && first.request().payment().harm() == Payment.Harm.NONE) {
      return false;
    }
    return first.isLike(second)
        && one.digest().loose() != other.digest().loose()
        && !Lineage.anyInfluence(one, unsure)
        && !Lineage.anyInfluence(other, unsure)
        && Lineage.computing(one).stream().noneMatch(Choice.class::isInstance)
        && Lineage.computing(other).stream().noneMatch(Choice.class::isInstance);
  }

  private boolean resends(Send first, Send second) {
    Request one = first.request();
    Request other = second.request();
    if (!follows(first, second)
        || !second.point().outcome().isUndecided()
        || !one.movesMoney()
        || !other.movesMoney()
        || second.notes().faulted()
        || isLastAttempt(first, second)
        || followsSuccessToo(second)
        || one.payment().isRefund() != other.payment().isRefund()) {
      return false;
    }
    boolean oneProvider = haveOneProvider(first, second);
    // After a failure, another operation at the same provider is a compensation, or the next step.
    if (oneProvider
        ? !first.request().api().equals(other.api()) || mayBeTied(one, other)
        : one.payment().entry() == null || other.payment().entry() == null) {
      return false;
    }
    if (settlesFirst(first, second) || (oneProvider && paysSomethingElse(first, second))) {
      return false;
    }
    String why =
        !oneProvider
            ? " at another provider"
            : other.keys().isEmpty() || one.keys().isEmpty()
                ? " with no key that both share"
                : " under another key";
    Trace trace =
        new Trace(anchorOf(second))
            .leadsTo(first.point(), Wording.operation(first) + " can fail after it has paid")
            .send(second, Wording.operation(second) + " then pays again");
    faults.add(
        new Fault(
            trace.finding(
                Rule.RESEND_AFTER_UNKNOWN_OUTCOME,
                Wording.sentence(Wording.operation(second))
                    + " pays again"
                    + why
                    + ", after a failure of "
                    + Wording.operation(first)
                    + " that does not show whether it was paid.",
                oneProvider
                    ? "Send both with one key, or ask the provider for the first payment before sending another."
                    : "Ask the first provider for the payment, or cancel it there, before paying at another.",
                null),
            second,
            wholeMethod(),
            null,
            true));
    return true;
  }

  /** Another card for the same amount is the same payment, and so is less from the same card. */
  private boolean paysSomethingElse(Send first, Send second) {
    Vocabulary words = evidence.codebase().catalogue().vocabulary();
    Map<String, Value> before = Lineage.fields(first.request().content());
    List<String> changed = new ArrayList<>();
    Lineage.fields(second.request().content())
        .forEach(
            (name, value) -> {
              Value old = before.get(name);
              if (old != null && old.digest().loose() != value.digest().loose()) {
                changed.add(name);
              }
            });
    return changed.stream().anyMatch(words::isAmount)
        && !changed.stream().allMatch(words::isAmount);
  }

  /** A payment in a {@code finally} block is the next step, whatever became of the first. */
  private boolean followsSuccessToo(Send send) {
    return evidence.effects().sends().stream()
        .anyMatch(
            copy ->
                copy.point().trail().route() == send.point().trail().route()
                    && copy.point().outcome().mayBe(Outcome.RETURNED)
                    && !isSecondPass(copy));
  }

  /** The same code, run again by recursion or once more after its loop, is that repeat's fault. */
  private static boolean isLastAttempt(Send first, Send second) {
    return first.point().place().equals(second.point().place())
        && (second.notes().reentered() != null
            || (!second.point().scopes().containsAll(first.point().scopes())
                && isOneCallback(first.point().trail(), second.point().trail())));
  }

  /** Whether both lead through one lambda, which an inline function leaves at the same places. */
  private static boolean isOneCallback(Trail one, Trail other) {
    List<Site> sites = one.sites();
    List<Site> others = other.sites();
    for (int back = 1; back <= Math.min(sites.size(), others.size()); back++) {
      Site site = sites.get(sites.size() - back);
      if (!site.place().equals(others.get(others.size() - back).place())) {
        return false;
      } else if (site.code().callback()) {
        return true;
      }
    }
    return sites.size() == others.size();
  }

  private static boolean mayBeTied(Request one, Request other) {
    if (one.hidden() || other.hidden() || !one.provided().isEmpty()) {
      return true;
    }
    for (Node key : other.keys()) {
      for (Node before : one.keys()) {
        // Two keys that are worked out alike are equal unless each draws a fresh value of its own.
        boolean alike =
            key.digest().loose() == before.digest().loose()
                && Lineage.computing(before).containsAll(Lineage.computing(key, Origin.FRESH));
        if (alike || key.isInput() || before.isInput() || (isGiven(key) && isGiven(before))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Two keys that are passed on as they came may be one. */
  private static boolean isGiven(Node key) {
    return key.parts().size() == 1
        && key.parts().get(0) instanceof Node value
        && (value.isInput() || value.origin().isOutside())
        && !value.is(Mark.HAS_PARTS);
  }

  /**
   * Whether the handler asks the provider, cancels, or looks into the failure in a way that is not
   * understood.
   */
  private boolean settlesFirst(Send first, Send second) {
    int from = first.point().time();
    boolean cancels =
        evidence.effects().stores().stream()
            .anyMatch(
                store ->
                    store.kind() == Store.Kind.CANCELLATION
                        && store.point().time() > from
                        && store.point().time() < second.point().time());
    return cancels
        || second.point().facts().since(first.point().facts()).stream()
            .anyMatch(
                fact ->
                    !(fact.subject() instanceof Node test
                            && test.label().equals(Operator.OTHER.name()))
                        && Lineage.anyInfluence(
                            fact.subject(),
                            node ->
                                node.createdAt().time() > from
                                    && (node.is(Mark.LOOK_UP) || node.is(Mark.CAUGHT))));
  }

  private Site anchorOf(Send send) {
    Scope fallback =
        send.point().scopes().stream()
            .filter(scope -> scope.form() == Scope.Form.FALLBACK)
            .findFirst()
            .orElse(null);
    return fallback != null
        ? evidence.anchor(fallback, send.point())
        : evidence.anchor(send.point());
  }

  private Scope wholeMethod() {
    return evidence.whole(Scope.Form.HANDLER, "", evidence.code().method().place());
  }
}
