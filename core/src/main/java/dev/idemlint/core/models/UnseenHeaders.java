package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.List;

/** Decides what code out of sight may have filled, which is no longer known to lack a key. */
public final class UnseenHeaders {
  private UnseenHeaders() {}

  /**
   * Takes a call that is not entered. Anyone's code may fill a request, a builder or headers, and a
   * method that says so, or that has no other effect, may fill any object.
   */
  public static void afterCall(
      Machine machine, String owner, String name, boolean mustFill, List<Value> arguments) {
    boolean unseen = !machine.catalogue().isLibrary(owner) || machine.hasRole(owner, Role.FUNCTION);
    boolean fills = mustFill || machine.catalogue().fillsArgument(owner, name);
    for (Value argument : arguments) {
      for (Node node : Node.in(argument)) {
        boolean takesHeaders =
            node.is(Mark.DRAFT)
                || node.is(Mark.BUILDER)
                || (machine.catalogue().means(Meaning.BUILDER, node.type())
                    && !machine.hasRole(node.type(), Role.VALUE))
                || machine.catalogue().means(Meaning.HEADERS, node.type());
        if (Types.isMutable(node.type())
            && !node.origin().isOutside()
            && (fills || (unseen && takesHeaders))) {
          machine.contents().hideHeaders(node);
        }
      }
    }
  }

  /** Takes what a request or a map gets its headers from, or their names. */
  static void takenFrom(Machine machine, Value source, Value target) {
    for (Node node : Node.in(source)) {
      boolean blank =
          node.origin() == Origin.BUILT && node.parts().isEmpty() && !node.is(Mark.HAS_PARTS);
      if (!Memory.isComplete(node) && !blank) {
        machine.memory().write(target, Slot.HIDDEN_HEADERS, node);
      }
    }
  }
}
