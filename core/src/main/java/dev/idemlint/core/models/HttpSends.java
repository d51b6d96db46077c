package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.HttpCaller;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.DeclaredRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Requests sent through an HTTP client or a declarative one. */
public final class HttpSends {
  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Drafts drafts;
  private final Interceptors interceptors;

  HttpSends(Machine machine, Drafts drafts, Interceptors interceptors) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = machine.contents();
    this.drafts = drafts;
    this.interceptors = interceptors;
  }

  Value send(Entry entry, Invocation call) {
    if (!entry.has(Attribute.URL) && DeclaredRequest.isRead(entry.text(Attribute.VERB))) {
      return Sender.sendHarmless(
          machine, call.name(), call.resource(), contents.keys(call.operands()), call.operands());
    }
    Value receiver = call.receiverOrNull();
    if (entry.flag(Attribute.ONCE)) {
      if (memory.has(receiver, Slot.SENT)) {
        return machine.unknown(call.type());
      }
      memory.write(receiver, Slot.SENT, new Constant(true));
    }
    // A function that is no method is given its client.
    Value client =
        call.operands().stream()
            .filter(
                it -> call.receiver() == null && machine.hasRole(call.typeOf(it), Role.HTTP_CLIENT))
            .findFirst()
            .orElse(clientOf(receiver));
    Node request = memory.allocate(Node.of(Origin.BUILT, Types.UNKNOWN).parts(List.of(client)));
    memory.writeAll(request, contents.carried(call.operands()));
    Value base = memory.peek(client, Slot.URL);
    Value own = memory.peek(call.argument(0), Slot.URL);
    if (base != null
        && own != null
        && call.argument(0) != client
        && !SpeltText.ofUrl(machine, own).text().contains("://")) {
      memory.write(request, Slot.URL, base);
      drafts.urls().add(request, own);
    }
    for (Node key : contents.keys(call.operands())) {
      memory.write(
          request,
          Slot.key(key.label()),
          Choice.of(memory.peek(request, Slot.key(key.label())), key));
    }
    if (contents.keys(List.of(request)).isEmpty()) {
      memory.writeAll(request, contents.carried(wrappedHeaders(call)));
    }
    List<Value> content = drafts.describe(entry, call, request);
    content.remove(client);
    for (Value argument : content) {
      if (argument instanceof Node node && mayBringHeaders(node, entry)) {
        UnseenHeaders.takenFrom(machine, node, request);
      }
    }
    if (!machine.hasRole(call.owner(), Role.HTTP_CLIENT)
        || (receiver instanceof Node it && it.is(Mark.DRAFT) && !it.is(Mark.LONG_LIVED))) {
      content.add(receiver);
    }
    MethodDef member = machine.code().member();
    return dispatch(
        request,
        content,
        new HttpCaller(member.owner().name(), List.of("", member.name())),
        entry.flag(Attribute.DEFERRED) ? call.type() : null);
  }

  /** An entity keeps the headers that it was made with, which may have been filled since. */
  private List<Value> wrappedHeaders(Invocation call) {
    return call.arguments().stream()
        .flatMap(entity -> entity.parts().stream())
        .flatMap(part -> Node.in(part).stream())
        .<Value>map(Lineage::original)
        .filter(part -> machine.catalogue().means(Meaning.HEADERS, part.type()))
        .toList();
  }

  /** A library's request or entity from elsewhere may, and so may a callback beside the URL. */
  private boolean mayBringHeaders(Node argument, Entry send) {
    return (argument.origin() == Origin.FUNCTION && send.has(Attribute.URL))
        || (argument.origin().isOutside()
            && Types.isMutable(argument.type())
            && !machine.catalogue().hasRole(argument.type(), Role.MAP)
            && (argument.origin() == Origin.SKIPPED || machine.classOf(argument.type()) == null));
  }

  /** The client that a chain of drafts began with. */
  private Value clientOf(Value receiver) {
    return receiver instanceof Node node
            && node.is(Mark.DRAFT)
            && !node.isExternal()
            && !node.is(Mark.FINISHED)
            && !node.parts().isEmpty()
        ? clientOf(node.parts().get(0))
        : receiver;
  }

  /** What a client holds in {@link Slot#RESENDS} if it sends a POST again by itself. */
  public static Node resends(Machine machine, String cause, Place place) {
    return Node.of(Origin.UNKNOWN, Types.UNKNOWN)
        .detail(new Detail.Resends(cause, place))
        .at(machine.now());
  }

  /** Gives a header map's entries to a declarative client's request. */
  public void addHeaders(Node request, Value headers) {
    drafts.addAll(request, headers, KeyKind.HEADER);
  }

  /** Adds a declared path to the base that a parameter gives, or that the client was built with. */
  public void addToUrl(Node request, String path) {
    drafts.urls().add(request, new Constant(path));
  }

  /** Gives a declarative client's request a header that is no key. */
  public void addReference(Node request, String name, Value value) {
    drafts.addReference(request, name, value);
  }

  /**
   * Sends a request whose slots hold its keys, verb and URL, and whose part is its client.
   *
   * @param publisher the result's type, if the request goes out only on subscription
   */
  public Value dispatch(
      Node draft, List<Value> content, HttpCaller caller, @Nullable String publisher) {
    Node whole = contents.derive(Types.UNKNOWN, "", content);
    if (publisher == null) {
      return dispatch(draft, whole, caller);
    }
    Node deferred =
        Node.of(Origin.PUBLISHER, publisher)
            .parts(List.of(draft, whole))
            .detail(
                new Detail.DeferredSend(caller, machine.site(), isGivenPath(slot(draft, Slot.URL))))
            .mark(Mark.PRESENT)
            .at(machine.now());
    machine.leaveToRun(deferred);
    return deferred;
  }

  private boolean isGivenPath(Value url) {
    SpeltText spelt = SpeltText.ofUrl(machine, url);
    return !spelt.pathInputs().isEmpty() || UrlNames.namedPartOf(spelt.text()).isEmpty();
  }

  /**
   * Sends a request on subscription. Whoever subscribes, the operation is that of the code which
   * assembled it.
   */
  Value dispatch(Value draft, Value content, Detail.DeferredSend deferred) {
    List<Send> sends = machine.effects().sends();
    int earlier = sends.size();
    Value reply = dispatch(draft, content, deferred.caller());
    if (!deferred.shared()) {
      sends
          .subList(earlier, sends.size())
          .replaceAll(
              send -> send.point().provider() == null ? send.madeAt(deferred.site()) : send);
    }
    return reply;
  }

  private Value dispatch(Value draft, Value content, HttpCaller caller) {
    String verb = Objects.requireNonNullElse(memory.text(slot(draft, Slot.VERB)), "");
    Value url = slot(draft, Slot.URL);
    List<Node> keys = contents.keys(List.of(draft));
    boolean reads = DeclaredRequest.isRead(verb);
    Value client = memory.parts(draft).isEmpty() ? Constant.NULL : memory.parts(draft).get(0);
    if (!reads) {
      machine.demands().require(url, Demand.TEXT);
      machine.demands().require(client, Demand.STRUCTURE);
    }
    SpeltText spelt = SpeltText.ofUrl(machine, url);
    String text = withHost(spelt.text(), client, slot(draft, Slot.INTERCEPTORS));
    if (reads) {
      return Sender.sendHarmless(
          machine, verb, subjectOf(text, caller), keys, List.of(content, url));
    }
    if (UrlNames.namedPartOf(text).isEmpty()) {
      machine.effects().noteOpen(Lineage.carrying(url));
    }
    Recognition what =
        new HttpRecognition(machine, drafts).of(verb, text, spelt, client, content, caller, draft);
    Payment payment = what.payment();
    machine.effects().use(keys);
    if (payment.entry() != null) {
      keys.removeIf(key -> KeyKind.of(key) != KeyKind.BODY && !payment.vendor().reads(key.label()));
    }
    if (keys.isEmpty()
        && (payment.entry() != null
            || payment.harm() != Payment.Harm.NONE
            || renamesKey(content))) {
      keys.addAll(Recognition.keysAmong(machine, new RequestFields(machine, List.of(content))));
    }
    // A key makes a payment known, and the guess at its references needless.
    boolean knownByKey = payment.harm() == Payment.Harm.SUSPECTED && !keys.isEmpty();
    List<Node> all = knownByKey ? keys : what.with(keys);
    Value chain = slot(draft, Slot.INTERCEPTORS);
    if (all.isEmpty() && payment.harm() == Payment.Harm.NONE && Constant.isNull(chain)) {
      return Sender.sendUnlisted(
          machine, payment, verb, subjectOf(text, caller), List.of(content, url));
    }
    machine.demands().requireItself(slot(draft, Slot.HIDDEN_HEADERS));
    boolean hidden =
        what.hidden()
            || (memory.has(draft, Slot.HIDDEN_HEADERS) && !payment.vendor().keyless())
            || machine.caller().isExhausted();
    List<Value> decidedBy = new ArrayList<>(spelt.pathInputs());
    decidedBy.addAll(what.decidedBy());
    Request request =
        new Request(
            UrlNames.nameOf(verb, text),
            UrlNames.apiOf(text, caller),
            Request.Channel.HTTP,
            knownByKey
                ? new Payment(Payment.Harm.NONE, payment.vendor(), null, payment.direct(), false)
                : payment.at(UrlNames.patternOf(text)),
            all,
            hidden,
            withWhatItsObjectsHold(content),
            url,
            Constant.NULL,
            List.of());
    return interceptors.send(request, chain, slot(draft, Slot.RESENDS), decidedBy);
  }

  /**
   * A helper that serialises plain data is not told what is in it, and gives back only the object.
   */
  private Value withWhatItsObjectsHold(Value content) {
    List<Value> bare = new ArrayList<>(Lineage.computing(content, Origin.OBJECT));
    for (Node copy : Lineage.computing(content, Origin.DERIVED)) {
      bare.remove(Lineage.original(copy));
    }
    bare.removeIf(it -> !(it instanceof Node node) || memory.written(node).isEmpty());
    if (bare.isEmpty()) {
      return content;
    }
    bare.add(0, content);
    return contents.derive(Types.UNKNOWN, "", bare);
  }

  private boolean renamesKey(Value content) {
    return Lineage.computing(content, Origin.OBJECT).stream()
        .map(object -> machine.classOf(object.type()))
        .anyMatch(type -> type != null && machine.codebase().renamesToKey(type));
  }

  private Value slot(Value draft, Slot slot) {
    return Objects.requireNonNullElse(memory.peek(draft, slot), Constant.NULL);
  }

  /** A path gets the base URL that its client was made with, if that is in sight. */
  private String withHost(String url, Value client, Value chain) {
    String base = url.contains("://") ? "" : interceptors.baseUrl(chain);
    if (!base.isEmpty()) {
      return base + "/" + url;
    }
    if (!url.contains("://") && !(client instanceof Node node && node.origin().isOutside())) {
      for (Value source : contents.sources(contents.snapshot(client))) {
        String text = Constant.text(source);
        if (text != null && text.startsWith("http") && text.contains("://")) {
          return text + "/" + url;
        }
      }
    }
    return url;
  }

  /**
   * What a request that pays nothing can tell about. Fetching a token or a balance is no look-up.
   */
  private String subjectOf(String url, HttpCaller caller) {
    Vocabulary words = machine.catalogue().vocabulary();
    return words.isUnrelated(url)
        ? url
        : UrlNames.namedPartOf(url).map(words::askedAbout).orElse(caller.client());
  }
}
