package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Scope;
import java.util.List;

/** The rule for a payment that a retry on optimistic locking repeats after it has succeeded. */
final class VersionConflicts {
  private final Case current;

  VersionConflicts(Case current) {
    this.current = current;
  }

  void check() {
    for (Scope scope : current.repetitions().scopes()) {
      for (Send send :
          scope.has(Scope.Trait.RETRIES_LOCK_CONFLICT)
              ? current.repetitions().in(scope)
              : List.<Send>of()) {
        for (Recording.VersionedWrite write :
            send.request().movesMoney()
                ? current.recording().versionedWrites()
                : List.<Recording.VersionedWrite>of()) {
          boolean follows =
              send.isImplied()
                  ? write.moment().time() > send.moment().time()
                  : write.past().contains(send);
          if (follows && write.moment().passOf(scope) == send.moment().passOf(scope)) {
            report(scope, send, write);
            break;
          }
        }
      }
    }
  }

  private void report(Scope scope, Send send, Recording.VersionedWrite write) {
    Moment anchor = Anchors.in(scope, send.moment());
    String operation = Wording.operation(send);
    boolean commit = write.operation().equals("commit");
    String conflict = commit ? "the commit" : "`" + write.operation() + "`";
    Trace trace =
        new Trace()
            .add(scope.place(), scope.name() + " runs the code again after a version conflict");
    trace.leadsTo(anchor, send.moment(), operation + " succeeds");
    Moment failing = write.moment();
    trace.leadsTo(anchor, failing, conflict + " can then fail on a stale version");
    String message =
        "A version conflict in "
            + conflict
            + " makes "
            + scope.name()
            + " send "
            + operation
            + " again after it has succeeded.";
    String remedy =
        "Move the payment out of the retried code, or flush the versioned write before it.";
    Finding finding =
        trace.finding(Rule.CHARGE_BEFORE_VERSIONED_WRITE, anchor, message, remedy, null);
    current.report(Candidate.of(finding, send, scope));
  }
}
