package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.RowStates;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.SqlText;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** The claims that set the status of a row which only one run can hold. */
final class RowClaims {
  private RowClaims() {}

  /**
   * A status that is tested and set on a locked or versioned row, in a transaction that ends before
   * the send.
   */
  static boolean byField(Store change, Send send, Evidence evidence) {
    ClassDef type =
        evidence.codebase().hierarchy().find(change.type(), evidence.code().method().owner());
    Transaction transaction = change.point().transaction();
    if (!(change.keeper() instanceof Node row)
        || type == null
        || transaction == null
        || transaction == Transaction.SUSPENDED
        || change.point().sharesTransactionWith(send.point())) {
      return false;
    }

    // A query that locks whatever rows are due tests their status itself.
    Node lock = Lineage.firstInfluence(row, node -> node.is(Mark.LOCKED));
    boolean selected =
        lock != null
            && (Lineage.base(row).origin() == Origin.ITEM || !Claims.isAboutOneOperation(lock));
    return (lock != null || evidence.codebase().annotations().hasMember(type, Role.VERSION))
        && (selected || isTested(row, change.text(), send))
        && !Claims.isReleased(
            new Detail.Claim(change.type(), RowStates.of(row, change.point().facts()), true),
            row,
            send,
            evidence);
  }

  /** The same where a statement sets the status, and no setter of an entity. */
  static boolean byStatement(Store update, Send send, Evidence evidence) {
    SqlText sql = new SqlText(update.text());
    if (sql.writtenStates().isEmpty() || update.point().sharesTransactionWith(send.point())) {
      return false;
    }
    Predicate<Node> isHeld = lock -> lock.createdAt().sharesTransactionWith(update.point());
    List<Value> tested =
        send.point().facts().all().stream()
            .filter(it -> !it.isAboutPresence())
            .map(Fact::subject)
            .toList();
    List<Node> locks = new ArrayList<>();
    tested.forEach(it -> locks.add(Lineage.firstMarked(it, Mark.LOCKED, isHeld)));
    // A query that locks whatever rows are due tests their status itself.
    update
        .values()
        .forEach(
            it ->
                locks.add(
                    Lineage.firstMarked(
                        it, Mark.LOCKED, isHeld.and(lock -> !Claims.isAboutOneOperation(lock)))));
    return locks.stream()
        .filter(Objects::nonNull)
        .anyMatch(
            lock ->
                !Claims.isReleased(
                    new Detail.Claim(sql.table(), RowStates.of(lock, update.point().facts()), true),
                    lock,
                    send,
                    evidence));
  }

  private static boolean isTested(Node row, String field, Send send) {
    return send.point().facts().all().stream()
        .anyMatch(
            fact ->
                Lineage.anyInfluence(
                    fact.subject(), node -> node.isPropertyOf(row) && node.label().equals(field)));
  }
}
