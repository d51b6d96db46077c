package dev.idemlint.core.models;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.List;

/**
 * The calls that verify or parse a payment provider's event, after which a method is its webhook.
 */
public final class Webhooks {
  private Webhooks() {}

  /** Starts the analysis of a method, which is a webhook if it is handed an event's signature. */
  public static void enter(Machine machine, MethodDef method, List<Value> arguments) {
    if (machine.codebase().takesSignature(method)) {
      event(machine, Types.UNKNOWN, method.name(), arguments);
    }
  }

  static Value verified(Machine machine, Invocation call) {
    return event(machine, call.type(), call.name(), call.arguments());
  }

  private static Value event(Machine machine, String type, String label, List<Value> request) {
    Node event =
        Node.of(Origin.ANSWER, type).label(label).parts(request).mark(Mark.EVENT).at(machine.now());
    machine.conditions().pass(event);
    return event;
  }

  /**
   * The result of a call, which is an event if the call was given an event's class. A call that
   * reads an event's signature from a request makes a webhook too.
   */
  static Value parsed(Machine machine, Invocation call, Value result) {
    for (Value argument : call.arguments()) {
      if (argument instanceof Constant constant
          && constant.value() instanceof ClassLiteral literal
          && machine.codebase().isWebhookEvent(literal.type())) {
        return event(machine, literal.type(), call.name(), call.arguments());
      }
    }
    String header = call.arguments().size() == 1 ? Constant.text(call.argument(0)) : null;
    if (header != null
        && machine.catalogue().vocabulary().signsEvents(header)
        && call.receiver() != null
        && Node.in(call.receiver()).stream().anyMatch(it -> it.origin().isOutside())) {
      event(machine, Types.UNKNOWN, call.name(), List.of(call.receiver()));
    }
    return result;
  }
}
