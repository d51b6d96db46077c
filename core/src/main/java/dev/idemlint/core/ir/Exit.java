package dev.idemlint.core.ir;

import java.util.List;

/** How a block ends. {@code &&}, {@code ||}, {@code ?:} and {@code switch} are all branches. */
public sealed interface Exit {
  record Goto(int target) implements Exit {}

  /** Goes to {@code whenTrue} if the variable is true or not zero. */
  record Branch(int condition, int whenTrue, int whenFalse) implements Exit {}

  /** The value is {@link Instruction#NONE} in a void method. */
  record Return(int value) implements Exit {}

  record Throw(int exception) implements Exit {}

  /** The blocks that it can go to, a branch's true one first. Handlers are not among them. */
  default List<Integer> successors() {
    if (this instanceof Branch branch) {
      return List.of(branch.whenTrue(), branch.whenFalse());
    }
    return this instanceof Goto jump ? List.of(jump.target()) : List.of();
  }
}
