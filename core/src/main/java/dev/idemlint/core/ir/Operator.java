package dev.idemlint.core.ir;

/** What {@link Instruction.Combine} computes. A null test is {@code EQUAL} to a null constant. */
public enum Operator {
  /** String concatenation, of any number of operands. */
  CONCAT,
  /** Addition, or a {@code +} whose operand types are not known. */
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  /** Bitwise or non-short-circuit {@code &}. */
  AND,
  NOT,
  EQUAL,
  NOT_EQUAL,
  LESS,
  LESS_OR_EQUAL,
  GREATER,
  GREATER_OR_EQUAL,
  /** Any other function of the operands; with none, a value that cannot be known. */
  OTHER
}
