package dev.idemlint.core.catalogue;

/** A payment write whose repeat moves no money. */
public enum Lesser {
  /** An intent or order that is not confirmed: a repeat leaves a spare object. */
  INTENT,
  /** A full refund: a repeat is refused. */
  REFUND
}
