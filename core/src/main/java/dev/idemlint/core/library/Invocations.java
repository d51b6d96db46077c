package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out which entries are about a call, from its declared types and its receiver's value. */
final class Invocations {
  private final Machine machine;

  Invocations(Machine machine) {
    this.machine = machine;
  }

  Invocation of(MethodRef method, @Nullable Value receiver, List<Value> arguments) {
    boolean typed = !method.owner().equals(Types.UNKNOWN);
    String owner =
        receiver == null || (typed && !standsForItsList(method, receiver))
            ? method.owner()
            : receiver.type();
    List<Entry> entries = entries(owner, method.name(), arguments.size());
    if (entries.isEmpty() && !typed) {
      entries = entries(Types.UNKNOWN, method.name(), arguments.size());
    }
    return new Invocation(
        owner, method, receiver, arguments, type(owner, method, entries), entries);
  }

  /** Whether the receiver is a client that stands for its own list of interceptors. */
  private boolean standsForItsList(MethodRef method, Value receiver) {
    if (method.owner().equals("java.util.List")) {
      for (Entry entry : entries(receiver.type(), method.name(), method.parameterTypes().size())) {
        if (entry.kind() == Kind.PROVIDER) {
          return true;
        }
      }
    }
    return false;
  }

  private List<Entry> entries(String owner, String name, int arity) {
    return machine.catalogue().aboutCall(machine.supertypes(owner), name, arity);
  }

  private String type(String owner, MethodRef method, List<Entry> entries) {
    for (Entry entry : entries) {
      if (entry.kind() == Kind.RETURNS) {
        return entry.text(Attribute.TYPE);
      }
    }
    if (method.name().equals(MethodDef.CONSTRUCTOR)) {
      return owner;
    } else if (!method.returnType().equals(Types.UNKNOWN)) {
      return method.returnType();
    } else if (method.name().equals("toString")) {
      return Types.STRING;
    }
    boolean hasFamily = !owner.startsWith("java.") && machine.classOf(owner) == null;
    return hasFamily || machine.hasRole(owner, Role.VALUE) ? owner : Types.UNKNOWN;
  }
}
