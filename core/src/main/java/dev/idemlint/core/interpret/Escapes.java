package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.List;

/**
 * Notes the objects that code out of sight is given. A mapper, a hook or an insert may fill their
 * empty fields, so a key that is read from one is no longer known to be null.
 */
final class Escapes {
  private Escapes() {}

  /** Whether any is an object whose empty fields are taken to be null. */
  static boolean mayMatter(List<Value> arguments) {
    return arguments.stream().anyMatch(it -> Memory.isComplete(it) || isTextBuilder(it.type()));
  }

  private static boolean isTextBuilder(String type) {
    return type.equals(StringBuilder.class.getName());
  }

  static void note(Machine machine, MethodRef method, List<Value> arguments) {
    for (Value argument : arguments) {
      for (Node object : Node.in(argument)) {
        // Noting every call that is given a caller's object would swell all summaries.
        if ((Memory.isComplete(object)
                || (isTextBuilder(object.type())
                    && method.parameterTypes().contains(object.type())))
            ? mayFill(machine, method, object)
            : object.isInput()
                && Types.isMutable(object.type())
                && machine.catalogue().fillsArgument(method.owner(), method.name())) {
          machine.memory().noteEscape(object);
        }
      }
    }
  }

  private static boolean mayFill(Machine machine, MethodRef method, Node object) {
    String owner = method.owner();
    if (machine.hasRole(owner, Role.STORAGE)) {
      // An entity's annotations say what is filled when it is saved.
      ClassDef type = machine.classOf(object.type());
      return type == null || !machine.codebase().annotations().classHas(type, Role.ENTITY);
    }
    if (machine.hasRole(owner, Role.FUNCTION)) {
      return true;
    }
    return !Types.isJdk(owner)
        && !machine.hasRole(owner, Role.LOG)
        && !machine.catalogue().means(Meaning.READS, method.name())
        && machine
            .codebase()
            .aboutCall(owner, method.name(), method.parameterTypes().size())
            .isEmpty();
  }
}
