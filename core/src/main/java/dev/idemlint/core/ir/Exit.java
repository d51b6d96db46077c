package dev.idemlint.core.ir;

/** How a block ends. {@code &&}, {@code ||}, {@code ?:} and {@code switch} are all branches. */
public sealed interface Exit {
  record Goto(int target) implements Exit {}

  /** Goes to {@code whenTrue} if the variable is true or not zero. */
  record Branch(int condition, int whenTrue, int whenFalse) implements Exit {}

  /** The value is {@link Instruction#NONE} in a void method. */
  record Return(int value) implements Exit {}

  record Throw(int exception) implements Exit {}
}
