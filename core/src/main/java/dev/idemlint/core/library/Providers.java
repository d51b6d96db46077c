package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.ProviderPolicy;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.machine.State;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Interceptors, filters and header methods, which a client runs for each request. */
public final class Providers {
  /** One provider of a client. Its node's part is the one before it. */
  private record Link(Value function, Entry entry, Place place) implements Node.Detail {}

  /** The providers that the running one can hand the request on to. */
  private record Chain(List<Link> rest, boolean keyed) {}

  private final Machine machine;
  private final Functions functions;
  private final Containers containers;
  private final Drafts drafts;
  private final Sender sender;
  private final Repeater repeater;
  private final Deque<Chain> running = new ArrayDeque<>();
  private final Set<Link> reached = new HashSet<>();

  Providers(
      Machine machine, Functions functions, Containers containers, Drafts drafts, Sender sender) {
    this.machine = machine;
    this.functions = functions;
    this.containers = containers;
    this.drafts = drafts;
    this.sender = sender;
    this.repeater = new Repeater(machine);
  }

  @Nullable Value register(Entry entry, Invocation call) {
    List<Value> given = containers.spread(call.arguments());
    given.addAll(containers.elements(call.argument(0)));
    given.forEach(machine.demands()::needItself);
    given.removeIf(argument -> !functions.isFunction(argument));
    if (given.isEmpty()) {
      return null;
    }
    Value client = call.receiver() != null ? call.receiver() : drafts.draft(call);
    given.forEach(function -> add(client, function, entry, machine.place()));
    if (machine.frame().lifetime() == Frame.Lifetime.CALL) {
      Value registered =
          Objects.requireNonNullElse(machine.memory().peek(client, Slots.PROVIDERS), Constant.NULL);
      // Setting up a client sends nothing, so what the providers do leaves no trace on this path.
      State before = machine.state();
      machine.at(machine.frame(), machine.place(), null, () -> runChain(registered, false));
      machine.setState(before);
    }
    return client;
  }

  public void add(Value client, Value function, Entry entry, Place place) {
    Value chain =
        Objects.requireNonNullElse(machine.memory().peek(client, Slots.PROVIDERS), Constant.NULL);
    Node link = machine.node(Origin.UNKNOWN, Types.UNKNOWN, "", List.of(chain));
    link.setDetail(new Link(function, entry, place));
    machine.memory().write(client, Slots.PROVIDERS, link);
  }

  /** Runs a client's providers in the order in which they were added. */
  Value runChain(Value chain, boolean keyed) {
    List<Link> links = new ArrayList<>();
    for (Value source : Sources.influencing(chain)) {
      if (source instanceof Node node && node.detail() instanceof Link link) {
        links.add(0, link);
      }
    }
    reached.removeAll(links);
    for (int i = 0; i < links.size(); i++) {
      if (!reached.contains(links.get(i))) {
        Chain rest = new Chain(links.subList(i, links.size()), keyed);
        machine.maybe(() -> runFirst(rest));
      }
    }
    return Constant.NULL;
  }

  private Value runFirst(Chain chain) {
    Link link = chain.rest.get(0);
    reached.add(link);
    Scope scope = open(link.entry, "the interceptor", link.place);
    if (chain.keyed) {
      scope.add(Scope.Trait.KEYED_REQUEST);
    }
    running.push(new Chain(chain.rest.subList(1, chain.rest.size()), chain.keyed));
    Value result = repeater.pass(scope, 1, () -> functions.call(link.function, List.of()));
    running.pop();
    return result;
  }

  public Scope open(Entry entry, String name, Place place) {
    Scope scope = new Scope(Scope.Form.PROVIDER, name, place, machine.now());
    ProviderPolicy policy = entry.choice(Attribute.REPORTED, ProviderPolicy.UNLESS_GUARDED);
    if (policy != ProviderPolicy.UNLESS_GUARDED) {
      scope.add(
          policy == ProviderPolicy.ALWAYS
              ? Scope.Trait.ALWAYS_REPORTED
              : Scope.Trait.REPORTED_UNDER_RETRY);
    }
    return scope;
  }

  @Nullable Value proceed(Invocation call) {
    if (!machine.now().isInProvider()) {
      return null;
    }
    Chain chain = running.peek();
    if (chain != null && !chain.rest.isEmpty()) {
      machine.maybe(() -> runFirst(chain));
    }
    List<Node> keys = new Contents(machine).keys(call.arguments());
    return sender.send(
        new Request(
            "an HTTP request",
            Request.Channel.HTTP,
            keys,
            Request.KeyNeed.NONE,
            Constant.NULL,
            Constant.NULL,
            null));
  }
}
