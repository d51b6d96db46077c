package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.program.RetryPolicy;
import dev.idemlint.core.program.TransactionRules;
import java.util.List;

/** Tells whether a write to the database is gone by the time that a send is repeated. */
final class Rollbacks {
  private Rollbacks() {}

  static boolean undo(Point write, Repetition repetition, Evidence evidence) {
    Point send = repetition.send().point();
    Transaction written = write.transaction();
    Transaction sending = send.transaction();
    if (written == null || sending == null || !write.sharesTransactionWith(send)) {
      return false;
    }
    // A crash undoes it whatever the rules say.
    if (repetition.repeat().forgets()) {
      return true;
    }
    // One transaction round all attempts undoes nothing between them.
    Transaction owner = written.owner();
    if (!owner.opening().isIn(repetition.scope())
        || (repetition.scope().form() == Scope.Form.RECURSION
            && repetition.earlier().stream()
                .anyMatch(earlier -> write.sharesTransactionWith(earlier.point())))) {
      return false;
    }
    // The failure passes through all that have joined, and any of them can force a rollback.
    return sending.withOuter().stream()
        .filter(part -> part.owner() == owner)
        .anyMatch(part -> !commits(part.rules(), repetition.scope(), evidence));
  }

  /** Whether every failure that the scope repeats on lets the transaction commit. */
  private static boolean commits(TransactionRules rules, Scope scope, Evidence evidence) {
    RetryPolicy policy = scope.policy();
    List<String> retried = policy != null ? policy.retryOn() : List.copyOf(scope.caught());
    if (retried.isEmpty()) {
      if (rules.rollsBackChecked() || !rules.rollbackOn().isEmpty()) {
        return false;
      }
      retried = List.of(RuntimeException.class.getName());
    }
    return retried.stream()
        .allMatch(
            type ->
                rules.commitsOn(
                    type, evidence.codebase().hierarchy(), evidence.code().method().owner()));
  }
}
