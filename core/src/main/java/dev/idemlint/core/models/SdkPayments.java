package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.DeclaredRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The payment calls of providers' SDKs. */
final class SdkPayments {
  private final Machine machine;
  private final Memory memory;
  private final Contents contents;

  SdkPayments(Machine machine) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = machine.contents();
  }

  Value apply(Operation operation, Invocation call) {
    Node made =
        memory.allocate(
            Node.of(Origin.BUILT, call.type())
                .label(call.name())
                .maker(operation == Operation.OWN_KEY ? call.type() : call.owner()));
    if (operation == Operation.OWN_KEY) {
      memory.write(made, Slot.OWN_KEY, machine.unknown(Types.STRING));
    }
    return made;
  }

  Value fill(Entry entry, Invocation call) {
    Node made = memory.allocate(Node.of(Origin.BUILT, call.type()).maker(call.owner()));
    List<String> names = entry.texts(Attribute.NAMES);
    for (int i = 0; i < names.size(); i++) {
      memory.write(made, Slot.field(names.get(i)), call.argument(i));
    }
    return made;
  }

  @Nullable Value pay(Entry entry, Invocation call) {
    Value direct = entry.has(Attribute.KEY) ? directKey(entry, call) : Constant.NULL;
    List<Value> holders = holders(entry, call);
    List<Value> parameters = new ArrayList<>();
    for (int i = 0; i < call.arguments().size(); i++) {
      if (call.argument(i) != direct && !machine.hasRole(call.typeOf(i), Role.OPTIONS)) {
        parameters.add(call.argument(i));
      }
    }
    Value receiver = call.receiverOrNull();
    if (receiver instanceof Node node
        && node.origin() == Origin.BUILT
        && holders.contains(receiver)) {
      parameters.add(0, receiver);
    }
    Recognition what = recognise(entry, call, parameters);
    if (what == null) {
      return null;
    }
    if (what.payment().harm() != Payment.Harm.NONE) {
      for (Value holder : holders) {
        machine.demands().requireItself(holder);
        machine
            .demands()
            .requireItself(
                Objects.requireNonNullElse(memory.peek(holder, Slot.HIDDEN_HEADERS), holder));
      }
    }
    List<Node> keys = what.with(keys(call, direct));
    if (keys.isEmpty() && what.payment().harm() == Payment.Harm.NONE) {
      return Sender.sendUnlisted(
          machine, what.payment(), call.name(), call.resource(), call.operands());
    }
    if (!parameters.contains(receiver) && saysSomething(receiver)) {
      parameters.add(0, receiver);
    }
    boolean hidden =
        !holders.stream().allMatch(holder -> isInSight(holder, entry))
            || machine.caller().isExhausted();
    Value ownKey =
        holders.stream()
            .map(holder -> memory.peek(holder, Slot.OWN_KEY))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(Constant.NULL);
    return Sender.sendBySdk(machine, call, what, keys, hidden, parameters, ownKey);
  }

  /** A raw request names its operation by a path, as an HTTP request does. */
  private @Nullable Recognition recognise(Entry entry, Invocation call, List<Value> parameters) {
    Supplier<RequestFields> fields =
        () ->
            RequestFields.ofArguments(
                machine, call, entry.has(Attribute.NAMES) ? withNames(entry, call) : parameters);
    if (!entry.has(Attribute.URL)) {
      return Recognition.byEntry(machine, entry, call.label(), fields, Constant.NULL);
    }
    Value url = call.argument(entry.number(Attribute.URL, 0));
    machine.demands().require(url, Demand.TEXT);
    boolean reads =
        call.argument(0) instanceof Node verb
            && verb.isSymbolic()
            && entry.number(Attribute.URL, 0) > 0
            && !verb.label().equals(DeclaredRequest.POST);
    Recognition what =
        reads
            ? null
            : HttpRecognition.byEndpoint(
                machine,
                new SpeltText(machine, url).text(),
                machine.catalogue().vendorOf(entry).name(),
                fields,
                url);
    return what != null ? what : Recognition.harmless(machine.catalogue().vendorOf(entry), entry);
  }

  /** A call that takes its fields one by one takes no document, so its other texts are left out. */
  private List<Value> withNames(Entry entry, Invocation call) {
    List<Value> parts = new ArrayList<>(List.of(fill(entry, call)));
    call.arguments().stream()
        .skip(entry.texts(Attribute.NAMES).size())
        .filter(argument -> !call.typeOf(argument).equals(Types.STRING))
        .forEach(parts::add);
    return parts;
  }

  /** A client says nothing of the payment, but an invoice or a request object does. */
  private static boolean saysSomething(Value receiver) {
    boolean isClient =
        receiver instanceof Node node
            && node.origin() != Origin.BUILT
            && Lineage.anyInfluence(
                node, it -> it.origin() == Origin.COMPONENT || it.is(Mark.LONG_LIVED));
    return !Constant.isNull(receiver)
        && (!isClient || Lineage.anyInfluence(receiver, it -> it.origin() == Origin.ITEM));
  }

  /** The operands that could hold its key. */
  private List<Value> holders(Entry entry, Invocation call) {
    List<TypePattern> types = machine.catalogue().types(entry, Attribute.HOLDER);
    List<Value> holders = new ArrayList<>();
    if (call.receiver() != null && TypePattern.anyMatches(types, call.owner())) {
      holders.add(call.receiver());
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      String type = call.typeOf(i);
      if (TypePattern.anyMatches(types, type) || (i > 0 && isUnseen(type))) {
        holders.add(call.argument(i));
      }
    }
    return holders;
  }

  /** What a class that is not in sight gives has that class as its type, and may be the options. */
  private boolean isUnseen(String type) {
    return !Types.isResolved(type)
        || (type.indexOf('.') > 0
            && !machine.catalogue().isLibrary(type)
            && machine.classOf(type) == null);
  }

  private static Value directKey(Entry entry, Invocation call) {
    int index = entry.number(Attribute.KEY, 0);
    int at = index < 0 ? call.arguments().size() + index : index;
    String type = call.typeOf(at);
    boolean text =
        type.equals(Types.STRING)
            || type.equals(Optional.class.getName())
            || (!Types.isResolved(type)
                && !(call.argument(at) instanceof Node node && node.origin() == Origin.BUILT));
    // Counted from the end, it may be an overload's request instead.
    return index >= 0 || (text && at > 0) ? call.argument(at) : Constant.NULL;
  }

  private List<Node> keys(Invocation call, Value direct) {
    List<Node> keys = contents.keys(call.operands());
    // An entry of that name in the parameters or their metadata means nothing to an SDK.
    machine.effects().use(keys);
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
  private boolean isInSight(Value holder, Entry entry) {
    List<TypePattern> declared = machine.catalogue().types(entry, Attribute.HOLDER);
    for (Node node : Node.in(holder)) {
      String family = node.maker();
      boolean byOwnClass =
          Types.isResolved(family)
              ? machine.catalogue().isLibrary(family) || TypePattern.anyMatches(declared, family)
              : node.origin() == Origin.BUILT || machine.hasRole(family, Role.OPTIONS);
      boolean made =
          byOwnClass && (node.origin() == Origin.BUILT || node.origin() == Origin.DERIVED);
      if (!made || family.isEmpty() || memory.has(node, Slot.HIDDEN_HEADERS)) {
        return false;
      }
    }
    return true;
  }
}
