package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The payments among the calls that no entry describes. */
final class UnseenSends {
  private final Machine machine;

  UnseenSends(Machine machine) {
    this.machine = machine;
  }

  private boolean is(Meaning meaning, String name) {
    return machine.catalogue().means(meaning, name);
  }

  /**
   * A call of unseen code is a payment if it is given a key, or if it is a library's and its words
   * say so.
   */
  @Nullable Value sendIfItPays(Invocation call, List<Node> keys) {
    keys.removeIf(key -> KeyKind.of(key) == KeyKind.BODY);
    Recognition what =
        keys.isEmpty() && goesToLibraryClient(call)
            ? Recognition.byWords(
                machine,
                "",
                List.of(operationOf(call), ""),
                call.arguments(),
                () -> RequestFields.ofArguments(machine, call, call.arguments()),
                Payment.UNKNOWN_VENDOR)
            : Recognition.NONE;
    if (keys.isEmpty() && what.equals(Recognition.NONE)) {
      return null;
    }
    return Sender.sendBySdk(
        machine, call, what, what.with(keys), false, call.arguments(), Constant.NULL);
  }

  /** {@code create payouts} for {@code client.payouts().create}. */
  private String operationOf(Invocation call) {
    String group = payingGroupOf(call);
    return group.isEmpty() ? call.name() : call.name() + " " + group;
  }

  private String payingGroupOf(Invocation call) {
    return call.receiver() instanceof Node node && is(Meaning.PAYING_RESOURCE, node.label())
        ? node.label()
        : "";
  }

  /** Where the client's type does not say so, a library's request class shows that it is one. */
  private boolean goesToLibraryClient(Invocation call) {
    if (machine.codebase().isForeignClient(call.owner(), machine.code().method().owner())) {
      return true;
    }
    String request = call.argument(0).type();
    return (is(Meaning.PAYING_VERB, call.name())
            || is(Meaning.SENDING_VERB, call.name())
            || (!payingGroupOf(call).isEmpty() && is(Meaning.NEUTRAL, call.name())))
        && machine.classOf(call.owner()) == null
        && Types.isResolved(request)
        && machine.classOf(request) == null
        && !machine.catalogue().isLibrary(request)
        && machine.catalogue().vocabulary().mayPay(Types.simpleName(request));
  }
}
