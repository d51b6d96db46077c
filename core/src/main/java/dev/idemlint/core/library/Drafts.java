package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.HeaderLayout;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.machine.Tests;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Requests in the making: their keys, headers, verbs and URLs. */
final class Drafts {
  private static final Set<String> VERBS = Set.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE");

  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Functions functions;
  private final Containers containers;

  Drafts(Machine machine, Functions functions, Containers containers) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = new Contents(machine);
    this.functions = functions;
    this.containers = containers;
  }

  /** The object that a call fills in: its receiver, or a new one if that is a client or missing. */
  Value draft(Invocation call) {
    Value receiver = call.receiver();
    if (receiver != null && !isClient(call, receiver)) {
      return receiver;
    }
    Node draft =
        memory.allocate(
            Origin.BUILT,
            call.type(),
            call.name(),
            receiver == null ? List.of() : List.of(receiver));
    draft.set(Node.Flag.DRAFT);
    if (receiver == null) {
      draft.setMaker(call.owner());
    } else {

      memory.writeAll(draft, contents.carried(List.of(receiver)));
    }
    return draft;
  }

  private boolean isClient(Invocation call, Value receiver) {
    for (Node node : Node.in(receiver)) {
      if (node.is(Node.Flag.DRAFT) && !node.is(Node.Flag.OLD) && !node.label().equals("build")) {
        return false;
      }
    }
    return machine.hasRole(call.owner(), Role.HTTP_CLIENT);
  }

  Value key(Entry entry, Invocation call) {
    Value draft = draft(call);
    int index = entry.number(Attribute.ARGUMENT, 0);
    KeyKind kind = entry.flag(Attribute.TOKEN) ? KeyKind.TOKEN : KeyKind.OPTION;
    contents.setKey(draft, Slots.property(call.name()), call.argument(index), kind);
    if (call.receiver() == null) {
      List<Value> others = new ArrayList<>(call.arguments());
      others.removeIf(argument -> argument == call.argument(index));
      memory.write(draft, Slots.CONTENT, contents.derive(Types.UNKNOWN, "", others));
    }
    return draft;
  }

  @Nullable Value header(Entry entry, Invocation call) {
    HeaderLayout layout = entry.choice(Attribute.LAYOUT, HeaderLayout.PAIR);
    List<Value> arguments = containers.spread(call.arguments());
    if (arguments.isEmpty() || (layout != HeaderLayout.ALL && arguments.size() < 2)) {
      return null;
    }
    // On an unknown receiver, `set` and `add` are header calls only if the name says so.
    boolean guessed =
        !Types.isResolved(call.owner()) || !call.method().owner().equals(call.owner());
    if (guessed
        && !call.name().toLowerCase(Locale.ROOT).contains("header")
        && keyName(arguments.get(0)) == null) {
      return null;
    }
    Value draft = draft(call);
    KeyKind kind = entry.flag(Attribute.DEFAULT) ? KeyKind.DEFAULT : KeyKind.OPTION;
    switch (layout) {
      case ALL -> arguments.forEach(headers -> addAll(draft, headers, kind));
      case PAIRS -> {
        for (int i = 0; i + 1 < arguments.size(); i += 2) {
          add(draft, arguments.get(i), arguments.get(i + 1), kind);
        }
      }
      case PAIR -> add(draft, arguments.get(0), arguments.get(1), kind);
      case IF_ABSENT -> {
        Value old = containers.get(draft, arguments.get(0));
        machine.recording().fallbacks().put(arguments.get(1), old);
        if (!containers.isSet(draft, arguments.get(0))) {
          new Tests(machine)
              .orElse(old, () -> add(draft, arguments.get(0), arguments.get(1), kind));
        }
      }
    }
    return draft;
  }

  private Value add(Value draft, Value name, Value value, KeyKind kind) {
    String keyName = keyName(name);
    if (keyName != null) {
      Node key = contents.setKey(draft, keyName, value, kind);
      memory.write(
          draft, Slots.entry(new Constant(keyName)), key == null ? value : key.parts().get(0));
      return value;
    }
    for (Node unknown : Node.in(name)) {
      if (unknown.origin() == Origin.ITEM) {
        // A loop copies the headers out of a map.
        addAll(draft, Sources.base(unknown).parts().get(0), kind);
      } else if (unknown.origin().isOutside()) {
        memory.write(draft, Slots.HIDDEN_HEADERS, unknown);
      }
    }
    return value;
  }

  private @Nullable String keyName(Value name) {

    for (Value source : Sources.computing(contents.snapshot(name))) {
      String text = Constant.text(source);
      if (text != null && machine.catalogue().keyNames().isKeyHeader(text)) {
        return text;
      }
    }
    return null;
  }

  /** Takes over the headers of a map or a header object, or lets a lambda set them. */
  void addAll(Value draft, Value headers, KeyKind kind) {
    if (headers instanceof Closure) {
      int known = machine.recording().keys().size();
      functions.call(headers, List.of(draft));
      List<Node> keys = machine.recording().keys();
      keys.subList(known, keys.size()).forEach(key -> key.setDetail(kind));
      return;
    }

    List<Value> sources = containers.elements(headers);
    sources.add(headers);
    for (Node key : contents.keys(sources)) {
      if (kind == KeyKind.DEFAULT || KeyKind.of(key) != KeyKind.OPTION) {
        key.setDetail(kind);
      }
    }
    memory.writeAll(draft, contents.carried(sources));
    for (Node node : Node.in(headers)) {
      boolean seen =
          Containers.isComplete(node) || (node.origin() == Origin.BUILT && node.parts().isEmpty());
      if (!seen) {
        memory.write(draft, Slots.HIDDEN_HEADERS, node);
      }
    }
  }

  /** A call that gives the verb or a part of the URL, and perhaps the body too. */
  Value request(Entry entry, Invocation call) {
    Value draft = draft(call);
    memory.writeAll(draft, contents.carried(call.arguments()));
    List<Value> rest = describe(entry, call, draft);
    if (!rest.isEmpty()) {
      memory.write(draft, call.name(), contents.derive(Types.UNKNOWN, "", rest));
    }
    return draft;
  }

  /** Writes the verb and URL that a call gives, and returns its other arguments. */
  List<Value> describe(Entry entry, Invocation call, Value draft) {
    String declared = entry.text(Attribute.VERB);
    String verb =
        declared.equals("name")
            ? verbIn(call.isConstructor() ? call.label() : call.name())
            : declared;
    List<Value> rest = new ArrayList<>();
    for (Value argument : call.arguments()) {
      String text = argument instanceof Node node ? node.label() : Constant.text(argument);
      if (text != null && VERBS.contains(text)) {
        verb = text;
      } else if (entry.has(Attribute.URL)
          && argument == call.argument(entry.number(Attribute.URL, 0))
          && !carriesUrl(argument)) {
        Value base = memory.peek(draft, Slots.URL);
        Value url = argument instanceof Closure ? functions.call(argument, List.of()) : argument;
        memory.write(
            draft,
            Slots.URL,
            base == null
                ? contents.snapshot(url)
                : contents.derive(Types.STRING, "/", List.of(base, url)));
      } else {
        rest.add(argument);
      }
    }
    if (!verb.isEmpty()) {
      memory.write(draft, Slots.VERB, new Constant(verb));
    }
    return rest;
  }

  private boolean carriesUrl(Value request) {
    return memory.has(request, Slots.URL) || memory.has(request, Slots.VERB);
  }

  /** The HTTP verb in the name of a method, a class or an annotation, or nothing. */
  static String verbIn(String name) {
    String upper = name.toUpperCase(Locale.ROOT);
    for (String verb : new TreeSet<>(VERBS)) {
      if (upper.contains(verb)) {
        return verb;
      }
    }
    return "";
  }
}
