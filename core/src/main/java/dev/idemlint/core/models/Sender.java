package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Machine;
import java.util.List;

/** Sends a request: records it, and lets it fail or be answered. */
final class Sender {
  private Sender() {}

  /** Sends what a call of an SDK says. See {@link Request} for the arguments. */
  static Value sendBySdk(
      Machine machine,
      Invocation call,
      Recognition what,
      List<Node> keys,
      boolean hidden,
      List<Value> parameters,
      Value ownKey) {
    return send(
        machine,
        new Request(
            call.label(),
            call.resource(),
            Request.Channel.SDK,
            what.payment().at(call.owner() + "#" + call.name()),
            keys,
            hidden || what.hidden(),
            machine.contents().derive(Types.UNKNOWN, "", parameters),
            Constant.NULL,
            ownKey,
            List.of()),
        what.decidedBy());
  }

  static Value send(Machine machine, Request request, List<Value> decidedBy) {
    Effects effects = machine.effects();
    effects.use(request.keys());
    Node reply =
        Node.of(Origin.ANSWER, Types.UNKNOWN)
            .label(request.operation())
            .mark(Mark.REPLY)
            .at(machine.now());
    if (!machine.state().reachable()) {
      return reply;
    }
    request.keys().forEach(machine.demands()::require);
    // Only a provider that compares a repeat with the first request cares how it was worked out.
    if (machine.mode() != Context.Mode.PLAIN
        && request.payment().vendor().compares()
        && !request.keys().isEmpty()) {
      machine.demands().require(request.content(), Demand.FRESHNESS);
    }
    machine.advance(1);
    Point now = machine.now();
    State before = machine.state();
    List<Value> inputs = decidedBy.stream().filter(Send::isCallers).toList();
    Send send =
        new Send(
            effects.sends().size(),
            request,
            now,
            before.history(),
            now.trail(),
            inputs,
            List.of(),
            Send.Notes.NONE);
    effects.sends().add(send);
    machine.noteActivity();
    machine.advance(1);
    State sent = before.with(before.history().afterSend(send.number()));
    machine.raise(null, sent.with(Outcome.FAILED));
    machine.setState(sent.with(Outcome.RETURNED));
    return reply;
  }

  /**
   * A request that pays nothing: a read, or a write that has no key and needs none.
   *
   * @param api see {@link Request#api}
   */
  static Value sendHarmless(
      Machine machine, String name, String api, List<Node> keys, List<Value> operands) {
    machine.effects().use(keys);
    Node answer =
        Node.of(Origin.ANSWER, Types.UNKNOWN)
            .label(name)
            .maker(api)
            .mark(Mark.LOOK_UP)
            .parts(machine.contents().snapshots(operands))
            .at(machine.now());
    State state = machine.state();
    if (machine.isCatching(Role.NOT_FOUND) && !state.outcome().mayBe(Outcome.RETURNED)) {
      machine.raise(
          null,
          state
              .with(new Fact(answer, Condition.Test.NOT_NULL, false))
              .with(state.outcome().interrupted()));
    } else if (state.outcome().mayBe(Outcome.RETURNED)) {
      machine.raise(null, state.with(Outcome.FAILED_LATER));
    } else if (machine.context().depth().covers(Depth.NEAR) && state.outcome().isBeforeSend()) {
      // The caller may have paid.
      machine.raise(null, state.with(Outcome.INTERRUPTED));
    }
    return answer;
  }

  /** A keyless request that needs no key may still confirm an intent, or cancel a payment. */
  static Value sendUnlisted(
      Machine machine, Payment payment, String name, String api, List<Value> operands) {
    Value answer = sendHarmless(machine, name, api, List.of(), operands);
    if (payment.has(Attribute.CONFIRMS) || payment.has(Attribute.CANCELS)) {
      Store.Kind kind =
          payment.has(Attribute.CONFIRMS) ? Store.Kind.CONFIRMATION : Store.Kind.CANCELLATION;
      machine
          .effects()
          .stores()
          .add(new Store(machine.now(), kind, api, Constant.NULL, name, answer.parts()));
    }
    return answer;
  }
}
