package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import java.util.List;

/**
 * Clients that are set up in nested blocks, as Ktor's is. Every block is given the one client, so
 * that its plugins' retries and interceptors end up on it.
 */
final class ClientBlocks {
  private ClientBlocks() {}

  static boolean isOne(Invocation call) {
    return call.entries().stream()
        .anyMatch(entry -> entry.text(Attribute.DOES).equals(Operation.CONFIGURE.name()));
  }

  static Value configure(Machine machine, Invoker invoker, Invocation call) {
    boolean nested = call.type().equals(Types.VOID);
    Value client =
        nested
            ? call.receiverOrNull()
            : machine
                .memory()
                .allocate(
                    Node.of(Origin.BUILT, call.type())
                        .label(call.name())
                        .slots(machine.contents().carried(call.operands())));
    if (call.argument(0) instanceof Node plugin && installsRetry(call, plugin)) {
      Node resends = HttpSends.resends(machine, "the client's retry plugin", machine.place());
      machine.memory().write(client, Slot.RESENDS, resends);
    }
    for (Value block : call.arguments()) {
      if (block instanceof Node function && function.origin() == Origin.FUNCTION) {
        invoker.call(block, List.of(client));
      }
    }
    return client;
  }

  /** Another plugin leaves the retries as they are. */
  private static boolean installsRetry(Invocation call, Node plugin) {
    for (Entry entry : call.entries()) {
      if (entry.kind() == Kind.RESEND
          && entry.texts(Attribute.ON).contains("0=" + plugin.label())) {
        return true;
      }
    }
    return false;
  }
}
