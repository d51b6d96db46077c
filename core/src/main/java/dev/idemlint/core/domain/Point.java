package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A point in one analysis of a method: the code, and what was known on the way there. */
public final class Point {
  /** For what was there before the method began. */
  public static final Point ALWAYS = new Point(null, null, 0, Facts.NONE, Outcome.UNSENT, null);

  private final @Nullable Trail trail;
  private final @Nullable Pass pass;
  private final int time;
  private final Facts facts;
  private final Outcome outcome;
  private final @Nullable Transaction transaction;

  public Point(
      @Nullable Trail trail,
      @Nullable Pass pass,
      int time,
      Facts facts,
      Outcome outcome,
      @Nullable Transaction transaction) {
    this.trail = trail;
    this.pass = pass;
    this.time = time;
    this.facts = facts;
    this.outcome = outcome;
    this.transaction = transaction;
  }

  public boolean hasTrail() {
    return trail != null;
  }

  public Trail trail() {
    return Objects.requireNonNull(trail);
  }

  /** The innermost place. */
  public Place place() {
    return trail().last().place();
  }

  /** The pass of the innermost scope. */
  public @Nullable Pass pass() {
    return pass;
  }

  /** Orders the points of one analysis. */
  public int time() {
    return time;
  }

  public Facts facts() {
    return facts;
  }

  public Outcome outcome() {
    return outcome;
  }

  /** Null where the method runs in whatever transaction its caller has. */
  public @Nullable Transaction transaction() {
    return transaction;
  }

  /** Whether what was written here is still uncommitted at the later point. */
  public boolean sharesTransactionWith(Point later) {
    return transaction != null
        && transaction != Transaction.SUSPENDED
        && later.transaction != null
        && later.transaction.withOuter().contains(transaction.owner());
  }

  public boolean isIn(Scope scope) {
    return passOf(scope) != 0 || (scope.isWholeMethod() && trail != null);
  }

  /** The number of the scope's pass, or 0 outside it. */
  public int passOf(Scope scope) {
    for (Pass at = pass; at != null; at = at.outer()) {
      if (at.scope() == scope) {
        return at.number();
      }
    }
    return 0;
  }

  /** The scopes around it, innermost first. */
  public List<Scope> scopes() {
    List<Scope> scopes = new ArrayList<>();
    for (Pass at = pass; at != null; at = at.outer()) {
      scopes.add(at.scope());
    }
    return scopes;
  }

  /** The interceptor or header method that it is in, if any. */
  public @Nullable Scope provider() {
    for (Pass at = pass; at != null; at = at.outer()) {
      if (at.scope().form() == Scope.Form.PROVIDER) {
        return at.scope();
      }
    }
    return null;
  }

  /** The scopes around it that lie inside another. */
  public List<Scope> scopesInside(Scope outer) {
    List<Scope> scopes = scopes();
    return scopes.contains(outer) ? scopes.subList(0, scopes.indexOf(outer)) : scopes;
  }
}
