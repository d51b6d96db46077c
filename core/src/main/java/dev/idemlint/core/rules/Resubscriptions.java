package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.Objects;

/** The warning for a key that is stable only because a framework does not call the method again. */
final class Resubscriptions {
  private final Case current;

  Resubscriptions(Case current) {
    this.current = current;
  }

  void check() {
    for (Repetition repetition : current.repetitions().all()) {
      Scope assembly =
          repetition.scope().form() == Scope.Form.RETRY ? repetition.scope().primary() : null;
      for (Node key : assembly == null ? List.<Node>of() : repetition.send().request().keys()) {
        Repetition ifCalledAgain =
            new Repetition(
                Objects.requireNonNull(assembly), Repeat.RETRY, repetition.send(), List.of());
        for (Node cause : current.instability().causes(ifCalledAgain, key)) {
          if (!isRemembered(cause, key, assembly)) {
            report(ifCalledAgain, key, cause);
            break;
          }
        }
      }
    }
  }

  private boolean isRemembered(Node cause, Node key, Scope assembly) {
    current.confirmGuards(cause.birth(), assembly.opening().facts());
    for (Value absent :
        current.persistence().absences(cause, key.birth().facts(), assembly.opening().facts())) {
      if (Node.in(absent).stream().anyMatch(node -> node.is(Node.Flag.PROPERTY))) {
        return true;
      }
    }
    return false;
  }

  private void report(Repetition repetition, Node key, Node cause) {
    Scope scope = repetition.scope();
    Moment anchor = Anchors.in(scope, cause.birth());
    Trace trace =
        new Trace()
            .add(
                scope.place(),
                scope.name() + " subscribes to the result again, without calling the method");
    trace.made(anchor, cause.birth(), cause);
    trace.keyAndSend(anchor, key, repetition.send());
    String message =
        "The idempotency key from "
            + Wording.source(cause, anchor)
            + " is stable only because "
            + scope.name()
            + " subscribes to the same publisher again. Making the method blocking, or deferring the key, would pay twice.";
    String remedy = Wording.MAKE_ONCE + "in the caller, and pass it in as an argument.";
    Finding finding = trace.finding(Rule.FRAGILE_RETRY, anchor, message, remedy, null);
    current.report(new Candidate(finding, null, null));
  }
}
