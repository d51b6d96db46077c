package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Send;
import org.jspecify.annotations.Nullable;

/** Finds where code has asked the provider for a payment before it makes it. */
final class LookUps {
  private LookUps() {}

  /** Where the provider has been asked between a point and the send, if its answer was tested. */
  static @Nullable Point before(Send send, Point since, Evidence evidence) {
    Vocabulary words = evidence.codebase().catalogue().vocabulary();
    for (Fact fact : send.point().facts().since(since.facts())) {
      // That the answer is there at all shows only that what is to be paid exists.
      boolean found = fact.isAboutPresence() && fact.holds();
      Node answer =
          found
              ? null
              : Lineage.firstMarked(
                  fact.subject(),
                  Mark.LOOK_UP,
                  node ->
                      (node.maker().equals(send.request().api())
                              || (words.refunds(send.request().operation())
                                  && tellsOfRefunds(fact, node, words)))
                          && node.createdAt().time() >= since.time());
      if (answer != null) {
        return answer.createdAt();
      }
    }
    return null;
  }

  /** A payment knows its refunds, so asking for it is asking for them. */
  private static boolean tellsOfRefunds(Fact fact, Node payment, Vocabulary words) {
    return Lineage.anyInfluence(
        fact.subject(), it -> it.isPropertyOf(payment) && words.is(Meaning.REFUNDED, it.label()));
  }
}
