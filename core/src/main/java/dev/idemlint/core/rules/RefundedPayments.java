package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Value;
import java.util.List;
import java.util.Map;

/** Tells what a refund gives back, where the provider's answer about that payment is in sight. */
final class RefundedPayments {
  private RefundedPayments() {}

  /** Whether each execution refunds a new payment of its own, and so repeats no refund. */
  static boolean areNew(Repetition repetition, Repetitions repetitions, Vocabulary words) {
    Send refund = repetition.send();
    Scope scope = repetition.scope();
    if (!refund.request().content().isInfluencedBy(Mark.REPLY) || !refunds(refund, words)) {
      return false;
    }
    List<Send> payments =
        named(refund, words).stream()
            .filter(answer -> answer.isMadeIn(scope))
            .filter(answer -> !Claims.isOfAnEarlierPass(answer.createdAt(), refund.point()))
            .flatMap(answer -> answeredBy(answer, repetitions).stream())
            .toList();
    return !payments.isEmpty() && payments.stream().noneMatch(it -> isReplayed(it, scope));
  }

  /** Whether the amount that a refund states is the payment's own. */
  static boolean areWhole(Send refund, Repetitions repetitions, Vocabulary words) {
    if (!refund.request().payment().isRefund()) {
      return false;
    }
    List<Node> answers = named(refund, words);
    for (Map.Entry<String, Value> field : Lineage.fields(refund.request().content()).entrySet()) {
      if (words.isAmount(field.getKey()) && field.getValue() instanceof Node amount) {
        return answers.stream()
            .anyMatch(answer -> isAmountOf(answer, field.getKey(), amount, repetitions));
      }
    }
    return false;
  }

  private static boolean isAmountOf(
      Node answer, String name, Node amount, Repetitions repetitions) {
    return (amount.isPropertyOf(answer) && amount.label().equals(name))
        || answeredBy(answer, repetitions).stream()
            .map(payment -> Lineage.fields(payment.request().content()).get(name))
            .anyMatch(paid -> paid != null && paid.digest().exact() == amount.digest().exact());
  }

  private static boolean refunds(Send send, Vocabulary words) {
    return send.request().payment().isRefund() || words.refunds(send.request().operation());
  }

  /** The provider's answers about a payment whose ids the refund holds. */
  private static List<Node> named(Send refund, Vocabulary words) {
    return List.of(refund.request().content(), refund.request().url()).stream()
        .flatMap(part -> Lineage.computing(part, Origin.ANSWER).stream())
        .filter(id -> id.isProperty() && words.is(Meaning.IDENTIFIER, id.label()))
        .map(Lineage::base)
        .filter(
            answer ->
                answer.is(Mark.REPLY)
                    || (answer.is(Mark.LOOK_UP)
                        && words.mayPay(answer.maker())
                        && !words.refunds(answer.maker())))
        .toList();
  }

  private static List<Send> answeredBy(Node answer, Repetitions repetitions) {
    return repetitions.sends().stream()
        .filter(it -> answer.is(Mark.REPLY) && it.request().operation().equals(answer.label()))
        .toList();
  }

  /** A known key gets the first payment back, where a known reference is refused. */
  private static boolean isReplayed(Send payment, Scope scope) {
    return payment.request().keys().stream()
        .anyMatch(
            key ->
                KeyKind.of(key) != KeyKind.REFERENCE
                    && Lineage.computing(key, Origin.FRESH).stream()
                        .noneMatch(fresh -> fresh.isMadeIn(scope)));
  }
}
