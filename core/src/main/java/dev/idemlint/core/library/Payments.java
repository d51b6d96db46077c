package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The payment calls of providers' SDKs. */
final class Payments {
  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Sender sender;

  Payments(Machine machine, Sender sender) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = new Contents(machine);
    this.sender = sender;
  }

  Value apply(Operation operation, Invocation call) {
    Node made = memory.allocate(Origin.BUILT, call.type(), call.name(), List.of());
    made.setMaker(operation == Operation.OWN_KEY ? call.type() : call.owner());
    if (operation == Operation.OWN_KEY) {
      memory.write(made, Slots.OWN_KEY, made);
    }
    return made;
  }

  Value pay(Entry entry, Invocation call) {
    List<TypePattern> holderTypes = machine.catalogue().types(entry, Attribute.HOLDER);
    List<Value> holders = new ArrayList<>();
    List<Value> content = new ArrayList<>();
    Value receiver = call.receiver();
    if (receiver != null) {
      // A client says nothing of the payment, but an invoice or a request object does.
      boolean isClient =
          receiver instanceof Node node
              && Sources.anyInfluence(node, it -> it.origin() == Origin.COMPONENT)
              && node.origin() != Origin.BUILT;
      if (!isClient || Sources.anyInfluence(receiver, it -> it.origin() == Origin.ITEM)) {
        content.add(receiver);
      }
      if (TypePattern.anyMatches(holderTypes, call.owner())) {
        holders.add(receiver);
      }
    }
    Value direct = entry.has(Attribute.KEY) ? directKey(entry, call) : Constant.NULL;
    for (int i = 0; i < call.arguments().size(); i++) {
      Value argument = call.argument(i);
      String type = call.typeOf(i);
      boolean holds =
          TypePattern.anyMatches(holderTypes, type) || (i > 0 && !Types.isResolved(type));
      if (holds || entry.flag(Attribute.KEY_OPTIONAL)) {
        holders.add(argument);
      }
      if (argument != direct && !Types.simpleName(type).endsWith("Options")) {
        content.add(argument);
      }
    }
    for (Value holder : entry.flag(Attribute.KEY_OPTIONAL) ? List.<Value>of() : holders) {
      machine.demands().needItself(holder);
      machine
          .demands()
          .needItself(
              Objects.requireNonNullElse(memory.peek(holder, Slots.HIDDEN_HEADERS), holder));
    }
    List<Node> keys = keys(call, direct);
    if (keys.isEmpty() && entry.flag(Attribute.KEY_OPTIONAL)) {
      return sender.sendHarmless(call.name(), keys, call.operands());
    }
    boolean seen = true;
    for (Value holder : holders) {
      seen &= isInSight(holder);
    }
    Value own = receiver == null ? null : memory.peek(receiver, Slots.OWN_KEY);
    return sender.send(
        new Request(
            call.label(),
            Request.Channel.SDK,
            keys,
            seen ? Request.KeyNeed.MISSING : Request.KeyNeed.HIDDEN,
            contents.derive(Types.UNKNOWN, "", content),
            Constant.NULL,
            own instanceof Node request ? request.birth() : null));
  }

  private Value directKey(Entry entry, Invocation call) {
    int index = entry.number(Attribute.KEY, 0);
    int at = index < 0 ? call.arguments().size() + index : index;
    String type = call.typeOf(at);
    boolean text =
        type.equals(Types.STRING) || type.equals("java.util.Optional") || !Types.isResolved(type);
    // Counted from the end, it may be an overload's request instead.
    return index >= 0 || (text && at > 0) ? call.argument(at) : Constant.NULL;
  }

  private List<Node> keys(Invocation call, Value direct) {
    List<Node> keys = contents.keys(call.operands());
    // An entry of that name in the parameters or their metadata means nothing to an SDK.
    machine.recording().usedKeys().addAll(keys);
    keys.removeIf(key -> KeyKind.of(key) == KeyKind.BODY || KeyKind.of(key) == KeyKind.ENTRY);
    Node key = contents.setKey(Constant.NULL, call.name(), direct, KeyKind.OPTION);
    if (key != null) {
      keys.add(key);
    }
    return keys;
  }

  /**
   * Whether the options were made by their own class's builder, with all their headers in sight.
   */
  private boolean isInSight(Value holder) {
    for (Node node : Node.in(holder)) {
      String family = node.maker().replace('$', '.');
      boolean made =
          node.origin() == Origin.BUILT
              || (node.origin() == Origin.DERIVED
                  && !family.isEmpty()
                  && (machine.catalogue().isLibrary(family) || family.endsWith("Options")));
      if (!made || node.maker().isEmpty() || memory.has(node, Slots.HIDDEN_HEADERS)) {
        return false;
      }
    }
    return true;
  }
}
