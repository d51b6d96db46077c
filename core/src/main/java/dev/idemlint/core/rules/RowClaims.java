package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.RowStates;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.SqlText;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    Node lock = lockOf(row, change.point());
    boolean selected =
        lock != null && (Lineage.base(row).origin() == Origin.ITEM || selectsItself(lock));
    return (lock != null || evidence.codebase().annotations().hasMember(type, Role.VERSION))
        && (selected || isTested(row, change, send))
        && stands(change, change.type(), row, send, evidence);
  }

  /** The query that read the row under a lock, or the later call that locked it. */
  private static @Nullable Node lockOf(Node row, Point change) {
    Node lock = Lineage.firstMarked(row, Mark.LOCKED, any -> true);
    for (Fact fact : lock == null ? change.facts().all() : List.<Fact>of()) {
      if (fact.subject() instanceof Node call
          && call.is(Mark.LOCKED)
          && Lineage.influencing(call).contains(row)) {
        return call;
      }
    }
    return lock;
  }

  /** A query that locks whatever rows are due tests their status itself. */
  private static boolean selectsItself(Node lock) {
    return !Claims.isAboutOneOperation(lock);
  }

  private static boolean stands(Store write, String table, Node row, Send send, Evidence evidence) {
    Detail.Claim claim = new Detail.Claim(table, RowStates.of(row, write.point().facts()), true);
    return !Claims.isReleased(claim, row, send, evidence);
  }

  /** The same where a statement sets the status, and no setter of an entity. */
  static boolean byStatement(Store update, Send send, Evidence evidence) {
    if (update.point().sharesTransactionWith(send.point())) {
      return false;
    }
    Predicate<Node> isHeld = lock -> lock.createdAt().sharesTransactionWith(update.point());
    return Stream.concat(
            send.point().facts().all().stream()
                .filter(it -> !it.isAboutPresence())
                .map(it -> Lineage.firstMarked(it.subject(), Mark.LOCKED, isHeld)),
            update.values().stream()
                .map(
                    it ->
                        Lineage.firstMarked(it, Mark.LOCKED, isHeld.and(RowClaims::selectsItself))))
        .anyMatch(lock -> lock != null && setsLastingState(update, lock, send, evidence));
  }

  private static boolean setsLastingState(Store update, Node lock, Send send, Evidence evidence) {
    SqlText sql = new SqlText(update.text());
    return !sql.writtenStates().isEmpty() && stands(update, sql.table(), lock, send, evidence);
  }

  private static boolean isTested(Node row, Store change, Send send) {
    List<Value> tested =
        Stream.of(change.point(), send.point())
            .flatMap(point -> point.facts().all().stream())
            .map(Fact::subject)
            .toList();
    return Lineage.influencing(tested).stream()
        .anyMatch(
            it ->
                it instanceof Node node
                    && node.isPropertyOf(row)
                    && node.label().equals(change.text()));
  }
}
