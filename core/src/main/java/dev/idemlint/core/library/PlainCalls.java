package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Keeper;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** What a call does when no entry describes it, going by its receiver and the usual names. */
final class PlainCalls {
  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Functions functions;
  private final Sender sender;
  private final Storage storage;

  PlainCalls(Machine machine, Functions functions, Sender sender, Storage storage) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = new Contents(machine);
    this.functions = functions;
    this.sender = sender;
    this.storage = storage;
  }

  Value call(Invocation original) {
    Invocation call = original.with(callFunctions(original));
    fillBuffers(call);
    Value receiver = call.receiver();
    if (call.name().equals("equals")
        && call.operands().size() == 2
        && call.subject() instanceof Constant one
        && call.argument(-1) instanceof Constant other) {
      return new Constant(Objects.equals(one.value(), other.value()));
    }
    if (receiver == null) {
      boolean undefinedSender =
          call.owner().equals(Types.UNKNOWN) && !contents.keys(call.arguments()).isEmpty();
      return keepsOrWatches(call) || undefinedSender ? ask(call) : make(call);
    }
    if (call.arguments().isEmpty()) {
      return query(call, receiver);
    }
    String entry = Slots.entry(call.argument(0));
    if (call.name().startsWith("get") && memory.has(receiver, entry)) {
      return memory.read(receiver, entry, call.type());
    }
    boolean sets = Slots.hasPrefix(call.name(), "set");
    boolean changes = sets || call.name().startsWith("add") || call.name().startsWith("put");
    if (isValue(call) && !changes) {
      return contents.derive(call.type(), call.name(), call.operands());
    }
    boolean setsOne = sets && call.arguments().size() == 1;
    if (keepsOrWatches(call)
        || Slots.hasPrefix(call.name(), "get")
        || (!setsOne && isCollaborator(call, receiver))) {
      return ask(call);
    }
    return change(call, receiver, sets);
  }

  /** A blank array is handed to a library to be filled. */
  private void fillBuffers(Invocation call) {
    for (Value argument : call.arguments()) {
      if (argument instanceof Node array
          && array.origin() == Origin.OBJECT
          && Types.isByteOrCharArray(array.type())
          && memory.slots(array).isEmpty()) {
        memory.write(array, Slots.CONTENT, machine.unknown(Types.UNKNOWN));
      }
    }
  }

  /** Whether the call goes to storage, a log, a broker or a server's response. */
  boolean keepsOrWatches(Invocation call) {
    if (isAside(call.owner())) {
      return true;
    }
    return call.receiver() instanceof Node node
        && node.is(Node.Flag.PROPERTY)
        && node.label().endsWith("eaders")
        && isAside(node.parts().get(0).type());
  }

  private boolean isAside(String type) {
    return machine.hasRole(type, Role.BYSTANDER) || machine.hasRole(type, Role.STORAGE);
  }

  /** A library that is given a lambda is taken to call it once. */
  private List<Value> callFunctions(Invocation call) {
    List<Value> arguments = new ArrayList<>(call.arguments());
    for (int i = 0; i < arguments.size(); i++) {
      Value argument = arguments.get(i);
      ClassDef type = argument instanceof Node ? machine.classOf(argument.type()) : null;
      if (argument instanceof Closure || (type != null && type.is(Modifier.LOCAL))) {
        List<Value> given =
            call.receiver() instanceof Node node && node.is(Node.Flag.DRAFT)
                ? List.of(node)
                : List.of();
        Value result = machine.maybe(() -> functions.call(argument, given));
        arguments.set(i, contents.derive(Types.UNKNOWN, "", List.of(argument, result)));
      }
    }
    return arguments;
  }

  private boolean isValue(Invocation call) {
    return machine.hasRole(call.owner(), Role.VALUE)
        || (call.receiver() instanceof Node node && node.origin() == Origin.FRESH);
  }

  private boolean isCollaborator(Invocation call, Value receiver) {
    for (Node node : Node.in(receiver)) {
      if (node.is(Node.Flag.DRAFT)) {
        return false;
      }
      if (node.origin().isOutside() || node.origin() == Origin.OBJECT || node.is(Node.Flag.OLD)) {
        return true;
      }
    }
    return machine.hasRole(call.owner(), Role.HTTP_CLIENT)
        && !call.owner().endsWith("Builder")
        && !isBuilder(receiver);
  }

  private static boolean isBuilder(Value value) {
    return value instanceof Node node && node.label().toLowerCase(Locale.ROOT).endsWith("builder");
  }

  /** A constructor or a static method. */
  private Node make(Invocation call) {
    List<Value> parts = contents.snapshots(call.arguments());
    boolean builds =
        call.isConstructor() || call.name().toLowerCase(Locale.ROOT).endsWith("builder");
    if (!builds && !machine.hasRole(call.owner(), Role.VALUE)) {
      // It may also read what is not among its arguments, such as a thread's context.
      parts.add(machine.unknown(Types.UNKNOWN));
      hand(call, Keeper.Kind.UNSEEN);
    }
    Node made =
        builds
            ? memory.allocate(Origin.BUILT, call.type(), call.name(), parts)
            : machine.node(Origin.DERIVED, call.type(), call.name(), parts);
    made.setMaker(call.owner());
    contents.carried(call.arguments()).forEach(made::setInitial);
    return made;
  }

  private Value query(Invocation call, Value receiver) {
    String name = call.name();
    // In a class file, a switch on text goes by its hash first.
    String text = Constant.text(receiver);
    if (text != null && name.equals("hashCode")) {
      return new Constant((long) text.hashCode());
    }
    if (name.equals("toString") || name.equals("hashCode")) {
      Value described = functions.describe(receiver, name);
      boolean converts =
          described instanceof Node node
              && node.origin().isOutside()
              && !node.type().equals(Types.STRING);
      return converts ? contents.derive(call.type(), name, List.of(described)) : described;
    }
    String property = Slots.property(name);
    boolean getter = !property.equals(name) && !name.startsWith("with");
    if (memory.has(receiver, property)) {
      return memory.read(receiver, property, call.type());
    }
    if ((isValue(call) && (!getter || call.owner().startsWith("java.") || wrapsOneValue(receiver)))
        || (receiver.mayBeFresh() && wrapsOneValue(receiver))) {
      return copy(call, receiver);
    }
    if (getter && !Slots.hasPrefix(property, "next") && !Slots.hasPrefix(property, "new")) {
      return memory.read(receiver, property, call.type());
    }
    return isCollaborator(call, receiver) || (receiver.mayBeFresh() && !name.startsWith("build"))
        ? ask(call)
        : copy(call, receiver);
  }

  /** Of an object made from several values, it is not known which one a method gives. */
  private static boolean wrapsOneValue(Value object) {
    int variable = 0;
    for (Value part : object instanceof Node ? object.parts() : List.<Value>of()) {
      if (part instanceof Node node && !node.initial().isEmpty()) {
        return false;
      }
      boolean fixed =
          part instanceof Constant || (part instanceof Node it && it.origin() == Origin.UNKNOWN);
      variable += fixed ? 0 : 1;
    }
    return variable <= 1;
  }

  private Node copy(Invocation call, Value receiver) {
    Node source = receiver instanceof Node node ? node : null;
    if (source == null || source.origin() != Origin.BUILT || Types.STRING.equals(call.type())) {
      Node derived = contents.derive(call.type(), call.name(), List.of(receiver));
      derived.setMaker(source == null ? "" : source.maker());
      return derived;
    }
    Node copy = memory.allocate(Origin.BUILT, call.type(), call.name(), List.of(source));
    memory.writeAll(copy, memory.slots(source));
    copy.setMaker(source.maker());
    if (source.is(Node.Flag.DRAFT)) {
      copy.set(Node.Flag.DRAFT);
    }
    return copy;
  }

  /** A setter or a builder's method. */
  private Value change(Invocation call, Value receiver, boolean replaces) {
    hand(call, Keeper.Kind.MEMORY);
    String slot = Slots.property(call.name());
    List<Value> parts = new ArrayList<>(call.arguments());
    Value old = replaces ? null : memory.peek(receiver, slot);
    if (old != null && (parts.size() > 1 || !machine.catalogue().keyNames().isBodyKey(slot))) {
      parts.add(0, old);
    }
    contents.put(
        receiver,
        slot,
        parts.size() == 1 ? parts.get(0) : contents.derive(Types.UNKNOWN, "", parts));
    if (!call.name().contains("Metadata")) {
      memory.writeAll(receiver, contents.carried(call.arguments()));
    }
    boolean computes = Types.STRING.equals(call.type()) || call.type().indexOf('.') < 0;
    boolean chains = !Types.isResolved(call.type()) || !computes;
    return chains ? receiver : contents.derive(call.type(), call.name(), call.operands());
  }

  private void hand(Invocation call, Keeper.Kind kind) {
    storage.hand(new Keeper(kind, call.owner(), call.receiver()), call.arguments(), null);
  }

  /** A collaborator's answer, which does not take its arguments' freshness. */
  private Value ask(Invocation call) {
    boolean aside = keepsOrWatches(call);
    Value receiver = call.receiver() != null ? call.receiver() : Constant.NULL;
    boolean stores = machine.hasRole(call.owner(), Role.STORAGE);
    hand(call, stores ? Keeper.Kind.STORAGE : aside ? Keeper.Kind.MEMORY : Keeper.Kind.UNSEEN);
    if (aside) {
      machine.recording().usedKeys().addAll(contents.keysWithin(call.arguments()));
    } else {
      List<Node> keys = contents.keysWithin(call.arguments());
      keys.removeIf(key -> KeyKind.of(key) == KeyKind.BODY);
      if (!keys.isEmpty()) {
        Value content = contents.derive(Types.UNKNOWN, "", call.arguments());
        return sender.send(
            new Request(
                call.label(),
                Request.Channel.SDK,
                keys,
                Request.KeyNeed.NONE,
                content,
                Constant.NULL,
                null));
      }
    }
    Node answer =
        machine.node(Origin.ANSWER, call.type(), call.name(), contents.snapshots(call.operands()));
    contents.carried(List.of(receiver)).forEach(answer::setInitial);
    answer.setMaker(call.receiver() == null ? call.owner() : "");
    for (Node asked : Node.in(receiver)) {
      // A skipped call's result may turn out to be no collaborator at all.
      answer.doubt(
          asked.origin() == Origin.SKIPPED || asked.is(Node.Flag.PROPERTY)
              ? asked.doubts()
              : Set.of());
    }
    return answer;
  }
}
