package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Fork;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.ProvidedKey;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.domain.VersionedWrite;
import dev.idemlint.core.machine.Demands;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies values, points and summaries, keeping shared what was shared. A subclass says what
 * changes.
 */
abstract class Copier {
  private final Map<Value, Value> values;
  private final Map<Point, Point> births = new HashMap<>();
  private final Map<Scope, Scope> forks = new HashMap<>();

  /** Only of these are the paths kept, since a caller tests little else. */
  private final Set<Value> results = new HashSet<>();

  /** Takes about how many values it will copy. */
  Copier(int expected) {
    values = new HashMap<>(expected * 4 / 3 + 1);
  }

  /** The copy of a node, which {@link #rebuilt} makes from the copies of its parts. */
  abstract Value copyNode(Node node);

  /** The copy of a point, whose facts are of interest or not. */
  abstract Point copy(Point point, boolean withFacts);

  abstract Facts copy(Facts facts);

  /** The pass that encloses all of the method's own. */
  abstract @Nullable Pass outermostPass();

  int copied() {
    return values.size();
  }

  Value copy(Value value) {
    if (value instanceof Node node
        ? node.is(Mark.LONG_LIVED)
        : value instanceof Constant it && it.setAt() == null) {
      return value;
    }
    Value known = values.get(value);
    if (known == null) {
      known = copyAfresh(value);
      values.put(value, known);
    }
    return known;
  }

  private Value copyAfresh(Value value) {
    if (value instanceof Node node) {
      return copyNode(node);
    }
    if (value instanceof Condition it) {
      return new Condition(copy(it.subject()), it.test(), it.holdsWhenTrue());
    }
    if (value instanceof Constant it) {
      Point setAt = it.setAt();
      return setAt == null ? it : new Constant(it.value(), 1, copy(setAt, true));
    }
    List<Choice.Path> paths = results.contains(value) ? Choice.pathsOf(value) : List.of();
    return paths.isEmpty()
        ? Choice.of(copyAll(value.options()))
        : Choice.along(
            paths.stream()
                .map(it -> new Choice.Path(copy(it.option()), copy(it.point(), true)))
                .toList());
  }

  List<Value> copyAll(List<? extends Value> originals) {
    return switch (originals.size()) {
      case 0 -> List.of();
      case 1 -> List.of(copy(originals.get(0)));
      case 2 -> List.of(copy(originals.get(0)), copy(originals.get(1)));
      default -> {
        Value[] copies = new Value[originals.size()];
        for (int i = 0; i < copies.length; i++) {
          copies[i] = copy(originals.get(i));
        }
        yield Arrays.asList(copies);
      }
    };
  }

  /** A variable entry is filed anew, since its key may now be known. */
  Slot copy(Slot slot) {
    return slot.key() == null ? slot : Slot.entry(copy(slot.key()));
  }

  Map<Slot, Value> copy(Map<Slot, Value> slots) {
    if (slots.isEmpty()) {
      return Map.of();
    }
    Map<Slot, Value> copies = new LinkedHashMap<>();
    slots.forEach((slot, value) -> copies.put(copy(slot), copy(value)));
    return copies;
  }

  Node.Builder rebuilt(Node node) {
    return rebuilt(node, node.parts());
  }

  Node.Builder rebuilt(Node node, List<Value> parts) {
    Detail detail = node.detail();
    return node.copy()
        .parts(copyAll(parts))
        .slots(copy(node.slots()))
        .detail(detail == null ? null : detail.outside());
  }

  /** Only the tests round a fresh value or a key are ever asked for. */
  Point birthOf(Node node) {
    Point made = node.createdAt();
    return node.origin() == Origin.FRESH || node.origin() == Origin.KEY
        ? copy(made, true)
        : births.computeIfAbsent(made, it -> copy(it, false));
  }

  /** A method's own scopes were judged in it. Only its forks can have a twin elsewhere. */
  @Nullable Pass copy(@Nullable Pass pass) {
    for (Pass at = pass; at != null; at = at.outer()) {
      Scope fork = forks.get(at.scope());
      if (fork != null) {
        return new Pass(fork, 1);
      }
    }
    return outermostPass();
  }

  private List<Node> copyKeys(List<Node> keys) {
    List<Node> copies = new ArrayList<>();
    for (Node key : keys) {
      Node.in(copy(key)).stream().filter(it -> it.origin() == Origin.KEY).forEach(copies::add);
    }
    return copies;
  }

  /** What matters most comes first, since a copier may run out of room. */
  Summary copy(Summary it) {
    for (Fork fork : it.forks()) {
      Scope scope = fork.scope();
      forks.put(
          scope,
          new Scope(scope.form(), scope.name(), scope.place(), copy(scope.opening(), false))
              .addIf(scope.has(Scope.Trait.RACE), Scope.Trait.RACE));
    }
    it.endings().stream().filter(Ending::returns).forEach(ending -> results.add(ending.value()));
    it.sends().forEach(send -> copyKeys(send.request().keys()));
    List<Node> keys = copyKeys(it.keys());
    List<Ending> endings = it.endings().stream().map(this::copy).toList();
    List<Send> sends = it.sends().stream().map(this::copy).toList();
    Map<Value, Value> fallbacks = new LinkedHashMap<>();
    it.fallbacks().forEach((fallback, first) -> fallbacks.put(copy(fallback), copy(first)));
    return new Summary(
        endings,
        sends,
        keys,
        copyKeys(it.usedKeys()),
        fallbacks,
        it.stores().stream().map(this::copy).toList(),
        it.versionedWrites().stream()
            .map(
                write ->
                    new VersionedWrite(
                        copy(write.point(), false), write.operation(), write.after()))
            .toList(),
        it.forks().stream()
            .map(
                fork ->
                    new Fork(
                        Objects.requireNonNull(forks.get(fork.scope())),
                        copy(fork.future()),
                        fork.after()))
            .toList(),
        copyAll(it.consumed()),
        it.needs().stream()
            .map(need -> new Demands.Need(copy(need.value()), need.demand()))
            .toList(),
        copyAll(it.touched()),
        it.span(),
        it.complete(),
        copyAll(it.openParts()),
        it.handsOn(),
        it.general(),
        copied());
  }

  Ending copy(Ending it) {
    Value value = it.value() == null ? null : copy(it.value());
    List<Ending.Write> writes = new ArrayList<>();
    for (Ending.Write write : it.writes()) {
      writes.add(new Ending.Write(copy(write.object()), copy(write.slots())));
    }
    return new Ending(it.returns(), value, writes, copy(it.facts()), it.outcome(), it.history());
  }

  Send copy(Send send) {
    Request it = send.request();
    List<Node> keys = copyKeys(it.keys());
    List<ProvidedKey> provided = new ArrayList<>();
    for (ProvidedKey one : it.provided()) {
      copyKeys(List.of(one.key()))
          .forEach(
              key ->
                  provided.add(
                      new ProvidedKey(
                          key, one.provider(), one.providerPlace(), one.site(), one.guarded())));
    }
    boolean hidden = it.hidden() || (keys.isEmpty() && !it.keys().isEmpty());
    Request request =
        new Request(
            it.operation(),
            it.api(),
            it.channel(),
            it.payment(),
            keys,
            hidden,
            copy(it.content()),
            copy(it.url()),
            copy(it.ownKey()),
            provided);
    return new Send(
        send.number(),
        request,
        copy(send.point(), true),
        send.before(),
        send.madeAt(),
        copyAll(send.decidedBy()),
        copyAll(send.receivers()),
        send.notes());
  }

  private Store copy(Store it) {
    return new Store(
        copy(it.point(), true),
        it.kind(),
        it.type(),
        copy(it.keeper()),
        it.text(),
        copyAll(it.values()));
  }
}
