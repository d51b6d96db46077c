package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.HeaderLayout;
import dev.idemlint.core.catalogue.KeyNames;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.Accessors;
import dev.idemlint.core.program.DeclaredRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Requests in the making: their keys, headers, verbs and URLs. */
final class Drafts {

  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Invoker invoker;
  private final Containers containers;
  private final DraftUrls urls;

  Drafts(Machine machine, Invoker invoker, Containers containers) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = machine.contents();
    this.invoker = invoker;
    this.containers = containers;
    this.urls = new DraftUrls(machine, containers);
  }

  DraftUrls urls() {
    return urls;
  }

  /** The object that a call fills in: its receiver, or a new one if that is a client or missing. */
  Value draft(Invocation call) {
    Value receiver = call.receiver();
    if (receiver != null && !isClient(call, receiver)) {
      // A helper in the middle of the chain hands on what the links before it have set.
      Node.in(receiver).stream()
          .filter(node -> node.origin() == Origin.SKIPPED)
          .forEach(node -> machine.demands().require(node, Demand.STRUCTURE));
      return receiver;
    }
    Node draft =
        memory.allocate(
            Node.of(Origin.BUILT, call.type())
                .label(call.name())
                .mark(Mark.DRAFT)
                .markIf(
                    call.entries().stream().anyMatch(it -> it.flag(Attribute.BASE))
                        && receiver == null,
                    Mark.FINISHED)
                .parts(receiver == null ? List.of() : List.of(receiver))
                .maker(receiver == null ? call.owner() : ""));
    if (receiver != null) {
      memory.writeAll(draft, contents.carried(List.of(receiver)));
    }
    return draft;
  }

  /** A draft that has been built, or that an initialiser has left, is a client. */
  private boolean isClient(Invocation call, Value receiver) {
    for (Node node : Node.in(receiver)) {
      if (node.is(Mark.DRAFT) && !node.is(Mark.LONG_LIVED) && !node.is(Mark.FINISHED)) {
        return false;
      }
    }
    return machine.hasRole(call.owner(), Role.HTTP_CLIENT);
  }

  Value key(Entry entry, Invocation call) {
    Value draft = draft(call);
    int index = entry.number(Attribute.ARGUMENT, 0);
    contents.setKey(
        draft,
        Accessors.property(call.name()),
        call.argument(index),
        entry.flag(Attribute.TOKEN) ? KeyKind.TOKEN : KeyKind.OPTION);
    if (call.receiver() == null) {
      List<Value> others = new ArrayList<>(call.arguments());
      others.removeIf(argument -> argument == call.argument(index));
      memory.write(draft, Slot.CONTENT, contents.derive(Types.UNKNOWN, "", others));
    }
    return draft;
  }

  @Nullable Value header(Entry entry, Invocation call) {
    HeaderLayout layout = entry.choice(Attribute.LAYOUT, HeaderLayout.PAIR);
    List<Value> arguments = containers.spread(call.arguments());
    if (layout == HeaderLayout.PAIRS
        && arguments.size() == 1
        && !machine.hasRole(arguments.get(0).type(), Role.MAP)) {
      // Names and values in an array that was filled elsewhere.
      Value draft = draft(call);
      machine.contents().hideHeaders(draft);
      return draft;
    }
    if (arguments.isEmpty() || (layout != HeaderLayout.ALL && arguments.size() < 2)) {
      return null;
    }
    // On an unknown receiver, `set` and `add` are header calls only if the name says so.
    boolean guessed =
        !Types.isResolved(call.owner()) || !call.method().owner().equals(call.owner());
    if (guessed
        && !(call.receiver() instanceof Node receiver && receiver.is(Mark.DRAFT))
        && !machine.catalogue().means(Meaning.ABOUT_HEADER, call.name())
        && keyName(arguments.get(0)) == null) {
      return null;
    }
    Value draft = draft(call);
    KeyKind kind = entry.flag(Attribute.DEFAULT) ? KeyKind.DEFAULT : KeyKind.HEADER;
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
        machine.effects().fallbacks().put(arguments.get(1), old);
        if (!containers.isSet(draft, arguments.get(0))) {
          machine
              .conditions()
              .orElse(old, () -> add(draft, arguments.get(0), arguments.get(1), kind));
        }
      }
    }
    return draft;
  }

  private Value add(Value draft, Value name, Value value, KeyKind kind) {
    List<Node> unknown = Node.in(name);
    // A loop copies the headers out of a map.
    Node item =
        unknown.stream()
            .filter(node -> node.origin() == Origin.ITEM)
            .map(Lineage::base)
            .findFirst()
            .orElse(null);
    String keyName = item == null ? keyName(name) : null;
    if (keyName != null) {
      Node key = contents.setKey(draft, keyName, value, kind);
      memory.write(draft, Slot.entry(keyName), key == null ? value : key.parts().get(0));
    } else if (item != null && !memory.parts(item).isEmpty()) {
      Value source = memory.parts(item).get(0);
      addAll(draft, source, kind);
      if (contents.keys(List.of(draft)).isEmpty() && keyName(source) != null) {
        // In a list of names and values, it is not seen which value goes with the key's name.
        contents.hideHeaders(draft);
      }
    } else {
      addReference(draft, Objects.requireNonNullElse(memory.text(name), ""), value);
      unknown.stream()
          .filter(node -> node.origin().isOutside())
          .forEach(node -> UnseenHeaders.takenFrom(machine, node, draft));
    }
    return value;
  }

  /** Keeps a header that is no key, if a provider may read it as a reference. */
  void addReference(Value draft, String name, Value value) {
    for (String known : referenceHeaders()) {
      if (known.equalsIgnoreCase(name)) {
        memory.write(draft, Slot.header(known), contents.snapshot(value));
      }
    }
  }

  /** The headers that {@link #addReference} has kept. */
  Map<String, Value> references(Value draft) {
    Map<String, Value> found = new LinkedHashMap<>();
    for (String name : referenceHeaders()) {
      Value value = memory.peek(draft, Slot.header(name));
      if (value != null) {
        found.put(name, value);
      }
    }
    return found;
  }

  private Set<String> referenceHeaders() {
    return machine.catalogue().vocabulary().names(Meaning.REFERENCE_HEADER);
  }

  private @Nullable String keyName(Value name) {
    KeyNames names = machine.catalogue().keyNames();
    SpeltText spelt = new SpeltText(machine, contents.snapshot(name), names::isKeyHeader);
    if (names.isKeyHeader(spelt.text())) {
      return spelt.text();
    }
    return contents.sources(contents.snapshot(name)).stream()
        .map(Constant::text)
        .filter(text -> text != null && names.isKeyHeader(text))
        .findFirst()
        .orElse(null);
  }

  /** Takes over the headers of a map or a header object, or lets a lambda set them. */
  void addAll(Value draft, Value headers, KeyKind kind) {
    if (headers instanceof Node function && function.origin() == Origin.FUNCTION) {
      List<Node> before = contents.keys(List.of(draft));
      invoker.call(headers, List.of(draft));
      give(
          draft,
          contents.keys(List.of(draft)).stream().filter(key -> !before.contains(key)).toList(),
          kind);
      return;
    }
    List<Value> sources = containers.elements(headers);
    sources.add(headers);
    memory.writeAll(draft, contents.carried(sources));
    give(draft, contents.keys(sources), kind);
    for (String name : referenceHeaders()) {
      Value value = memory.peek(headers, Slot.entry(name));
      if (value != null) {
        addReference(draft, name, value);
      }
    }
    UnseenHeaders.takenFrom(machine, headers, draft);
  }

  /** Makes entries of a map, or a request's headers, headers of that kind. */
  private void give(Value draft, List<Node> keys, KeyKind kind) {
    Map<Slot, Value> given = new LinkedHashMap<>();
    for (Node key : keys) {
      boolean stays =
          KeyKind.of(key) == kind || (kind == KeyKind.HEADER && KeyKind.of(key) == KeyKind.OPTION);
      given.merge(Slot.key(key.label()), stays ? key : contents.as(kind, key), Choice::of);
    }
    memory.writeAll(draft, given);
  }

  /** A call that gives the verb or a part of the URL, and perhaps the body too. */
  Value request(Entry entry, Invocation call) {
    if (entry.flag(Attribute.OF_URL)) {
      Node connection = memory.allocate(Node.of(Origin.BUILT, call.type()).mark(Mark.DRAFT));
      urls.add(connection, call.receiverOrNull());
      return connection;
    }
    Value draft = draft(call);
    memory.writeAll(draft, contents.carried(call.arguments()));
    if (entry.flag(Attribute.BASE)) {
      if (machine.mode().isSetUp()) {
        // The client is frozen once it is made, so no request can ask for its URL later.
        machine.demands().require(call.argument(0), Demand.TEXT);
      }
      memory.write(draft, Slot.URL, contents.snapshot(call.argument(0)));
      return draft;
    }
    List<Value> rest = describe(entry, call, draft);
    Value old = memory.peek(draft, Slot.CONTENT);
    if (!rest.isEmpty()) {
      rest.addAll(old == null ? List.of() : List.of(old));
      memory.write(draft, Slot.CONTENT, contents.derive(Types.UNKNOWN, "", rest));
    }
    return draft;
  }

  /** Writes the verb and URL that a call gives, and returns its other arguments. */
  List<Value> describe(Entry entry, Invocation call, Value draft) {
    String declared = entry.text(Attribute.VERB);
    String verb =
        declared.equals("name")
            ? DeclaredRequest.verbIn(call.isConstructor() ? call.label() : call.name())
            : declared;
    List<Value> rest = new ArrayList<>();
    Invocation given =
        entry.has(Attribute.URL) ? urls.filledIn(call, entry.number(Attribute.URL, 0)) : call;
    for (Value argument : given.arguments()) {
      String text =
          !declared.isEmpty()
              ? null
              : argument instanceof Node node && node.isSymbolic()
                  ? node.label()
                  : memory.text(argument);
      if (text != null && DeclaredRequest.isVerb(text)) {
        verb = text;
      } else if (entry.has(Attribute.URL)
          && argument == given.argument(entry.number(Attribute.URL, 0))
          && !memory.has(argument, Slot.URL)
          && !memory.has(argument, Slot.VERB)) {
        urls.add(
            draft,
            invoker.isFunction(argument)
                ? invoker.call(
                    argument,
                    List.of(
                        memory.allocate(Node.of(Origin.BUILT, Types.UNKNOWN).mark(Mark.BUILDER))))
                : argument);
      } else {
        rest.add(argument);
      }
    }
    if (entry.has(Attribute.HOST)) {
      Value host = call.argument(entry.number(Attribute.HOST, 0));
      rest.remove(host);
      urls.setHost(draft, host);
    }
    if (!verb.isEmpty()) {
      memory.write(draft, Slot.VERB, new Constant(verb));
    }
    return rest;
  }

  /** Notes on a client, a builder or a strategy whether it sends a POST again by itself. */
  void setResends(Entry entry, Invocation call, Value made) {
    boolean off =
        entry.texts(Attribute.OFF).stream()
            .anyMatch(setting -> setting.equals("always") || isGiven(setting, call));
    boolean on =
        !off && entry.texts(Attribute.ON).stream().allMatch(setting -> isGiven(setting, call));
    // A switch that is given something unknown may be either way, and only a resend in sight
    // counts.
    boolean unknown =
        entry.has(Attribute.OFF)
            && !call.arguments().isEmpty()
            && call.argument(0) instanceof Node node
            && node.origin().isOutside();
    Value resends =
        on && !unknown
            ? HttpSends.resends(machine, "`" + call.label() + "`", machine.place())
            : new Constant(false);
    memory.write(made, Slot.RESENDS, resends);
    memory.write(call.receiverOrNull(), Slot.RESENDS, resends);
  }

  /**
   * Whether the call has a setting {@code index=value}. In {@code 0/2}, 2 is an argument of the
   * first argument's constructor.
   */
  private boolean isGiven(String setting, Invocation call) {
    int equals = setting.indexOf('=');
    Value given = Constant.NULL;
    List<Value> arguments = call.arguments();
    for (String index : equals < 0 ? new String[0] : setting.substring(0, equals).split("/", -1)) {
      int at = Integer.parseInt(index);
      given = at < arguments.size() ? memory.reveal(arguments.get(at)) : Constant.NULL;
      arguments = given.parts();
    }
    String wanted = setting.substring(equals + 1);
    return given instanceof Constant it
        ? it.value() != null
            && (wanted.equals(it.value().toString()) || wanted.equals(String.valueOf(it.isTrue())))
        : given instanceof Node node && node.label().equals(wanted);
  }
}
