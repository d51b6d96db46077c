package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.VersionedWrite;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.program.RetryPolicy;
import java.util.ArrayList;
import java.util.List;

/** The rule for a payment that a retry on optimistic locking repeats after it has succeeded. */
final class VersionConflicts {
  private VersionConflicts() {}

  static List<Fault> check(Evidence evidence, Repetitions repetitions) {
    List<Fault> faults = new ArrayList<>();
    for (Scope scope : repetitions.scopes()) {
      RetryPolicy policy = scope.policy();
      if (policy == null || !policy.names(Role.LOCK_CONFLICT)) {
        continue;
      }
      for (Send send : repetitions.in(scope)) {
        evidence.effects().versionedWrites().stream()
            .filter(
                write ->
                    send.request().isKnownPayment()
                        && follows(write, send, scope)
                        && (!write.operation().isEmpty() || mayCommitAfter(send, scope, evidence)))
            .limit(1)
            .forEach(
                write ->
                    faults.add(
                        new Fault(
                            finding(scope, send, write, evidence), send, scope, null, false)));
      }
    }
    return faults;
  }

  private static boolean follows(VersionedWrite write, Send send, Scope scope) {
    return write.point().passOf(scope) == send.point().passOf(scope)
        && (send.isImplied()
            ? write.point().time() > send.point().time()
            : write.after().has(send.number()));
  }

  /**
   * A commit follows all paths. It says nothing of a payment that waits for it, or of one on whose
   * path nothing was changed.
   */
  private static boolean mayCommitAfter(Send send, Scope scope, Evidence evidence) {
    List<Store> changes =
        evidence.effects().stores().stream()
            .filter(
                it ->
                    it.kind() == Store.Kind.ENTITY_FIELD
                        && it.point().passOf(scope) == send.point().passOf(scope))
            .toList();
    return send.point().transaction() != Transaction.SUSPENDED
        && (changes.isEmpty()
            || changes.stream()
                .anyMatch(it -> !it.point().facts().contradict(send.point().facts())));
  }

  private static Finding finding(Scope scope, Send send, VersionedWrite write, Evidence evidence) {
    String operation = Wording.operation(send);
    String conflict = write.operation().isEmpty() ? "the commit" : "`" + write.operation() + "`";
    return new Trace(evidence.anchor(scope, send.point()))
        .add(scope.place(), scope.name() + " runs the code again after a version conflict")
        .leadsTo(write.point(), conflict + " can fail on a stale version")
        .send(send, operation + " has succeeded by then")
        .finding(
            Rule.CHARGE_BEFORE_VERSIONED_WRITE,
            "A version conflict in "
                + conflict
                + " makes "
                + scope.name()
                + " send "
                + operation
                + " again after it has succeeded.",
            "Move the payment out of the retried code, or flush the versioned write before it.",
            null);
  }
}
