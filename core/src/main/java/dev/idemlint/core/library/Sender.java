package dev.idemlint.core.library;

import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.machine.State;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Outcome;
import dev.idemlint.core.value.Value;
import java.util.List;

/** Sends a request: records it, and lets it fail or be answered. */
final class Sender {
  private final Machine machine;

  Sender(Machine machine) {
    this.machine = machine;
  }

  Value send(Request request) {
    machine.recording().usedKeys().addAll(request.keys());
    Node reply = machine.node(Origin.ANSWER, Types.UNKNOWN, request.operation(), List.of());
    if (!machine.state().reachable()) {
      return reply;
    }
    Send send = new Send(request, machine.now());
    machine.recording().sends().add(send);
    machine.noteActivity();
    State sent = machine.pass() == null ? machine.state() : machine.state().after(send);
    machine.raise(null, sent.with(Outcome.FAILED));
    machine.setState(sent.with(Outcome.RETURNED));
    reply.set(Node.Flag.REPLY);
    return reply;
  }

  /** A request that pays nothing: a read, or a write that has no key and needs none. */
  Value sendHarmless(String name, List<Node> keys, List<Value> operands) {
    machine.recording().usedKeys().addAll(keys);
    return machine.node(
        Origin.ANSWER, Types.UNKNOWN, name, new Contents(machine).snapshots(operands));
  }
}
