package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Requests sent through an HTTP client or a declarative one. */
public final class HttpSends {
  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Drafts drafts;
  private final Sender sender;
  private final Providers providers;
  private final Publishers publishers;

  HttpSends(
      Machine machine, Drafts drafts, Sender sender, Providers providers, Publishers publishers) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = new Contents(machine);
    this.drafts = drafts;
    this.sender = sender;
    this.providers = providers;
    this.publishers = publishers;
  }

  Value send(Entry entry, Invocation call) {
    Node request = memory.allocate(Origin.BUILT, Types.UNKNOWN, "", List.of());

    Value receiver = call.receiver() != null ? call.receiver() : Constant.NULL;

    memory.writeAll(request, contents.carried(call.operands()));
    for (Node key : contents.keys(call.operands())) {
      memory.write(
          request,
          Slots.key(key.label()),
          Choice.of(memory.peek(request, Slots.key(key.label())), key));
    }
    List<Value> content = drafts.describe(entry, call, request);
    for (Value source : Sources.computing(receiver)) {
      request.doubt(
          source instanceof Node client && client.origin() == Origin.COMPONENT
              ? client.doubts()
              : Set.of());
    }
    for (Value argument : content) {
      // A request or an entity from elsewhere may come with headers.
      boolean hidden =
          argument instanceof Node node
              && node.origin().isOutside()
              && !Types.STRING.equals(node.type())
              && !node.type().endsWith("Map");
      if (hidden) {
        memory.write(request, Slots.HIDDEN_HEADERS, argument);
      }
    }
    if (!machine.hasRole(call.owner(), Role.HTTP_CLIENT)
        || (receiver instanceof Node it && it.is(Node.Flag.DRAFT))) {
      content.add(receiver);
    }
    String names = machine.frame().method().owner().name() + labels(receiver);
    return dispatch(request, content, names, entry.flag(Attribute.DEFERRED) ? call.type() : null);
  }

  /** Gives a header map's entries to a declarative client's request. */
  public void addHeaders(Node request, Value headers) {
    drafts.addAll(request, headers, KeyKind.OPTION);
  }

  public static String verbIn(String name) {
    return Drafts.verbIn(name);
  }

  /**
   * Sends a request whose slots hold its keys, verb and URL.
   *
   * @param names of the client, which may tell whose API it calls
   * @param publisher the result's type, if the request goes out only on subscription
   */
  public Value dispatch(Node draft, List<Value> content, String names, @Nullable String publisher) {
    Value given = memory.peek(draft, Slots.VERB);
    String verb = given == null ? "" : Objects.requireNonNullElse(Constant.text(given), "");
    Value url = Objects.requireNonNullElse(memory.peek(draft, Slots.URL), Constant.NULL);
    List<Node> keys = contents.keys(List.of(draft));
    Value chain = memory.peek(draft, Slots.PROVIDERS);
    boolean reads = verb.equals("GET") || verb.equals("HEAD");
    Request request =
        new Request(
            verb.isEmpty() ? "an HTTP request" : "HTTP " + verb,
            Request.Channel.HTTP,
            keys,
            verb.equals("POST") && keys.isEmpty() ? need(draft, url, names) : Request.KeyNeed.NONE,
            contents.derive(Types.UNKNOWN, "", content),
            url,
            null);
    Supplier<Value> go =
        () -> {
          if (reads || (!request.isPaymentWrite() && chain == null)) {
            return sender.sendHarmless(verb, keys, List.of(request.content(), url));
          }
          if (chain != null && machine.pass() != null) {
            providers.runChain(chain, !keys.isEmpty());
          }
          return sender.send(request);
        };
    if (publisher == null) {
      return go.get();
    }
    Frame frame = machine.frame();
    Place place = machine.place();
    if (request.isPaymentWrite()) {
      machine.noteActivity();
    }
    return publishers.assemble(
        publisher, verb, List.of(), context -> machine.at(frame, place, machine.pass(), go));
  }

  private Request.KeyNeed need(Node draft, Value url, String names) {

    StringBuilder text = new StringBuilder();
    spell(url, text, 0);
    String path = text.toString().replace("//", "/").replaceFirst("/?(\\?.*)?$", "");
    if (!machine.catalogue().keyNames().isEndpoint(path, null)) {
      return Request.KeyNeed.NONE;
    }
    // Unseen headers may come into sight.
    machine
        .demands()
        .needItself(
            Objects.requireNonNullElse(memory.peek(draft, Slots.HIDDEN_HEADERS), Constant.NULL));
    if (!machine.catalogue().keyNames().isEndpoint(path, names + labels(url))) {
      // The host may be in a field, or in the client's base URL.
      machine.demands().need(url);
      machine.demands().needItself(draft);
      return Request.KeyNeed.NONE;
    }
    return memory.has(draft, Slots.HIDDEN_HEADERS) || memory.has(draft, Slots.PROVIDERS)
        ? Request.KeyNeed.HIDDEN
        : Request.KeyNeed.MISSING;
  }

  /** Writes a URL out, with braces for what is not constant. */
  private static void spell(Value value, StringBuilder text, int depth) {
    String constant = Constant.text(value);
    if (constant != null) {
      text.append(constant);
    } else if (value instanceof Node node && node.origin().isTransparent() && depth < 8) {
      for (Value part : node.parts()) {
        if (!(part instanceof Node it && it.origin() == Origin.UNKNOWN)) {
          spell(part, text, depth + 1);
          text.append(node.label().equals("/") ? "/" : "");
        }
      }
    } else {
      text.append("{}");
    }
  }

  private static String labels(Value value) {
    StringBuilder labels = new StringBuilder();
    for (Value source : Sources.influencing(value)) {
      labels.append(' ').append(source instanceof Node node ? node.label() : "");
    }
    return labels.toString();
  }
}
