package dev.idemlint.core.domain;

import dev.idemlint.core.program.TransactionRules;
import org.jspecify.annotations.Nullable;

/** One execution of a transaction. Two points are in the same one if they have the same object. */
public final class Transaction {
  /** Code that runs outside its caller's transaction. */
  public static final Transaction SUSPENDED = new Transaction(TransactionRules.NONE, Point.ALWAYS);

  private final TransactionRules rules;
  private final Point opening;

  public Transaction(TransactionRules rules, Point opening) {
    this.rules = rules;
    this.opening = opening;
  }

  public TransactionRules rules() {
    return rules;
  }

  public Point opening() {
    return opening;
  }

  /** The transaction that code with those rules runs in, when {@code current} is under way. */
  public static Transaction entering(
      TransactionRules rules, @Nullable Transaction current, Point opening) {
    if (rules.propagation() == TransactionRules.Propagation.NONE) {
      return SUSPENDED;
    }
    boolean joins = rules.propagation() == TransactionRules.Propagation.JOINS;
    return joins && current != null && current != SUSPENDED
        ? current
        : new Transaction(rules, opening);
  }
}
