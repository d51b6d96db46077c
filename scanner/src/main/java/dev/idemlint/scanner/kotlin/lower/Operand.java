package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;

/**
 * What an expression gives: the variable that holds it, and its static type.
 *
 * @param variable none for what gives {@code Unit}
 * @param narrowed what an {@code is} test may have shown it to be; unknown if there was none
 */
record Operand(int variable, JavaType type, JavaType narrowed) {
  static final Operand UNIT = new Operand(NONE, JavaType.VOID);

  /** Of code that does not complete. */
  static final Operand NEVER = new Operand(NONE, KotlinTypes.NOTHING);

  Operand(int variable, JavaType type) {
    this(variable, type, JavaType.UNKNOWN);
  }

  Operand as(JavaType other) {
    return new Operand(variable, other, narrowed);
  }
}
