package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;

/** Finds where a message is acknowledged before it is paid for, so that it does not come again. */
final class Acknowledgements {
  private Acknowledgements() {}

  static boolean stop(Repetition repetition) {
    Send send = repetition.send();
    Node poll = Lineage.firstMarked(send.request().content(), Mark.POLLED, any -> true);
    Point received = poll != null ? poll.createdAt() : repetition.scope().opening();
    return repetition.repeat() == Repeat.LISTENER
        && send.point().facts().all().stream()
            .anyMatch(
                fact ->
                    fact.subject() instanceof Node call
                        && call.detail() instanceof Detail.Acknowledgement it
                        && (it.outlastsFailure()
                            || repetition.scope().has(Scope.Trait.HANDLES_FAILURE))
                        && call.createdAt().time() >= received.time()
                        && !Claims.isOfAnEarlierPass(call.createdAt(), send.point()));
  }
}
