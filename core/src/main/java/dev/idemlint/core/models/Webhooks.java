package dev.idemlint.core.models;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.machine.Machine;
import java.util.List;

/**
 * The calls that verify or parse a payment provider's event, after which a method is its webhook.
 */
final class Webhooks {
  private Webhooks() {}

  static Value verified(Machine machine, Invocation call) {
    Node event =
        Node.of(Origin.ANSWER, call.type())
            .label(call.name())
            .parts(call.arguments())
            .mark(Mark.EVENT)
            .at(machine.now());
    machine.conditions().pass(event);
    return event;
  }

  /** The result of a call, which is an event if the call was given an event's class. */
  static Value parsed(Machine machine, Invocation call, Value result) {
    for (Value argument : call.arguments()) {
      if (argument instanceof Constant constant
          && constant.value() instanceof ClassLiteral literal
          && machine.codebase().isWebhookEvent(literal.type())) {
        return verified(
            machine,
            new Invocation(
                call.owner(),
                call.method(),
                null,
                null,
                call.arguments(),
                literal.type(),
                List.of()));
      }
    }
    return result;
  }
}
