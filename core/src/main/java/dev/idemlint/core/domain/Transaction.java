package dev.idemlint.core.domain;

import dev.idemlint.core.program.TransactionRules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One execution of code that begins a transaction, or that joins the one under way. */
public final class Transaction {
  /** Code that runs outside its caller's transaction. */
  public static final Transaction SUSPENDED =
      new Transaction(TransactionRules.NONE, Point.ALWAYS, null);

  /** Past this many inside each other, the outer ones are taken to have committed. */
  private static final int MAX_NESTING = 8;

  private final TransactionRules rules;
  private final Point opening;
  private final @Nullable Transaction outer;

  public Transaction(TransactionRules rules, Point opening, @Nullable Transaction outer) {
    this.rules = rules;
    this.opening = opening;
    this.outer = outer;
  }

  public TransactionRules rules() {
    return rules;
  }

  public Point opening() {
    return opening;
  }

  /** The one that it has joined or suspended, if any. */
  public @Nullable Transaction outer() {
    return outer;
  }

  /** The one that began it, and will commit it. */
  public Transaction owner() {
    return outer != null
            && outer != SUSPENDED
            && rules.propagation() == TransactionRules.Propagation.JOINS
        ? outer.owner()
        : this;
  }

  /** This one and all that wait for it to end, innermost first. */
  public List<Transaction> withOuter() {
    List<Transaction> all = new ArrayList<>();
    for (Transaction at = this; at != null; at = at.outer) {
      all.add(at);
    }
    return all;
  }

  /** The transaction that code with those rules runs in, when {@code current} is under way. */
  public static Transaction entering(
      TransactionRules rules, @Nullable Transaction current, Point opening) {
    if (rules.propagation() == TransactionRules.Propagation.NONE) {
      return SUSPENDED;
    }
    if (current == null || current == SUSPENDED) {
      // With no outer one, it would be taken to run inside its caller's.
      return new Transaction(rules, opening, current);
    }
    boolean tooDeep = current.withOuter().size() >= MAX_NESTING;
    boolean joins = rules.propagation() == TransactionRules.Propagation.JOINS;
    if (joins && (tooDeep || rules.equals(current.rules))) {
      return current;
    }
    return new Transaction(rules, opening, tooDeep ? null : current);
  }
}
