package dev.idemlint.core.summary;

import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Fork;
import dev.idemlint.core.domain.Grant;
import dev.idemlint.core.domain.Heap;
import dev.idemlint.core.domain.History;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.domain.VersionedWrite;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the summary of a finished analysis, from what its callers can come to see. */
public final class Exporter {
  private static final int MAX_KEYS = 32;
  private static final int MAX_STORES = 64;
  static final int MAX_FORKS = 16;
  private static final int MAX_NOTES = 64;

  /**
   * Of the singletons and classes that it changes, those with a fresh value or a key come first.
   */
  private static final int MAX_SHARED_WRITES = 32;

  /** One way to end, as the analysis saw it. */
  public record Exit(boolean returns, @Nullable Value value, State state) {}

  private final Machine machine;
  private final Effects effects;
  private final List<Exit> exits;

  public Exporter(Machine machine, List<Exit> exits) {
    this.machine = machine;
    this.effects = machine.effects();
    this.exits = exits;
  }

  /**
   * Makes the summary.
   *
   * @param sends those that a call of the method makes, with the notes of its judgement
   * @param keys those that such a call sets
   * @param consumed the inputs that it has run or built on
   * @param general whether the method was told nothing of its arguments
   */
  public Summary export(List<Send> sends, List<Node> keys, List<Value> consumed, boolean general) {
    SendMerger merger = new SendMerger(sends, effects.sends().size(), general);
    List<Fork> forks = first(MAX_FORKS, effects.forks());
    int[] forkNumbers = new int[effects.forks().size()];
    Arrays.setAll(forkNumbers, number -> number < MAX_FORKS ? number : -1);
    List<Ending> endings = new ArrayList<>();
    Influences influences = new Influences();
    Blurrer blurrer = new Blurrer(machine, influences);
    for (Exit exact : exits) {
      // Every caller on the way to a send would copy all that it gives back, and few look at it.
      Exit exit =
          sends.isEmpty()
              ? exact
              : Blurrer.applies(machine) ? blurrer.blur(exact) : blurrer.thin(exact);
      State state = exit.state();
      History history = state.history();
      History renumbered =
          new History(
              history.sends().renumbered(merger.numbers()),
              history.last().renumbered(merger.numbers()),
              history.forks().renumbered(forkNumbers),
              history.unflushed());
      endings.add(
          new Ending(
              exit.returns(),
              exit.value() == null ? null : withTellingPaths(exit.value()),
              writes(exit, influences),
              state.facts(),
              state.outcome(),
              renumbered));
    }
    List<Node> kept = distinct(keys);
    List<Node> used = new ArrayList<>(kept);
    used.removeIf(key -> !effects.isUsed(key));
    effects.usedKeys().stream().filter(Node::isInput).forEach(used::add);
    Map<Value, Value> fallbacks = new LinkedHashMap<>();
    effects
        .fallbacks()
        .forEach(
            (fallback, first) -> {
              if (fallback.mayBeFresh() && fallbacks.size() < MAX_KEYS) {
                fallbacks.put(fallback, first);
              }
            });
    List<Store> stores = stores();
    List<VersionedWrite> versioned =
        first(MAX_KEYS, effects.versionedWrites()).stream()
            .map(
                it ->
                    new VersionedWrite(
                        it.point(), it.operation(), it.after().renumbered(merger.numbers())))
            .toList();
    int[] times =
        Stream.of(
                merger.merged().stream().map(Send::point),
                stores.stream().map(Store::point),
                versioned.stream().map(VersionedWrite::point))
            .flatMap(points -> points)
            .mapToInt(Point::time)
            .sorted()
            .distinct()
            .toArray();
    Summary whole =
        new Summary(
            endings,
            merger.merged(),
            kept,
            used,
            fallbacks,
            stores,
            versioned,
            sends.isEmpty() && keys.isEmpty() ? List.of() : forks,
            consumed,
            needs(),
            touched(),
            2 * times.length + 1,
            machine.skipped().isComplete()
                && (isNear() || effects.stores().size() == stores.size()),
            first(MAX_KEYS, List.copyOf(effects.openParts())),
            machine.context().equals(Context.ROOT) && handsOn(endings),
            general,
            0);
    Trimmer trimmer = new Trimmer(times, influences, general, machine.work());
    Summary summary = trimmer.copy(whole);
    machine.addWork(trimmer.copied());
    // Whether a fresh value is made at all may depend on what the caller gave.
    trimmer.testsBeforeFreshValues().forEach(machine::examineTests);
    return summary;
  }

  /**
   * The tests on a result's paths are worth their room only if they may show a guard or a decline.
   */
  private static Value withTellingPaths(Value result) {
    List<Choice.Path> paths = Choice.pathsOf(result);
    List<Choice.Path> telling = new ArrayList<>();
    boolean differ = false;
    for (Choice.Path path : paths) {
      Point point = path.point();
      Facts guards = Facts.NONE;
      for (Fact fact : point.facts().all()) {
        guards = fact.tellsPathsApart() ? guards.with(fact) : guards;
      }
      differ |= guards.size() > 0 || !point.outcome().equals(paths.get(0).point().outcome());
      telling.add(new Choice.Path(path.option(), point.time(), guards, point.outcome()));
    }
    return paths.isEmpty() ? result : differ ? Choice.along(telling) : Choice.of(result.options());
  }

  private static <T> List<T> first(int count, List<T> all) {
    return List.copyOf(all.subList(0, Math.min(count, all.size())));
  }

  private static List<Node> distinct(List<Node> keys) {
    Map<Object, Node> kinds = new LinkedHashMap<>();
    for (Node key : keys) {
      Set<Object> ends = new HashSet<>();
      SendMerger.addEnds(key, ends);
      kinds.putIfAbsent(
          List.of(
              key.createdAt().place(), key.createdAt().trail().anchors(), KeyKind.of(key), ends),
          key);
    }
    return first(MAX_KEYS, new ArrayList<>(kinds.values()));
  }

  /** Inputs come before long-lived objects, whose fields far fewer callers set. */
  private List<Demands.Need> needs() {
    List<Demands.Need> needs = new ArrayList<>(machine.demands().needs());
    // Where nothing repeats a request, a caller need not work out all that is in it.
    if (machine.context().mode() == Context.Mode.PLAIN
        && effects.openParts().isEmpty()
        && effects.sends().stream()
            .allMatch(send -> send.point().pass() == null && !send.notes().repeated())) {
      Set<Value> inKeys = new HashSet<>();
      effects
          .sends()
          .forEach(
              send -> send.request().keys().forEach(key -> inKeys.addAll(Lineage.computing(key))));
      needs.removeIf(
          need ->
              need.demand() == Demand.STRUCTURE
                  ? machine.classOf(need.value().type()) != null
                  : need.demand().isDeep()
                      && !inKeys.contains(need.value())
                      && (machine.classOf(need.value().type()) != null
                          || Types.isContainer(need.value().type())));
    }
    needs.sort(Comparator.comparing(need -> !need.value().digest().fromInput()));
    return first(4 * MAX_NOTES, needs);
  }

  private List<Value> touched() {
    List<Value> touched = new ArrayList<>();
    for (Node node : machine.skipped().touched()) {
      if (isCallers(node)) {
        touched.add(node);
      }
    }
    touched.sort(Comparator.comparing(value -> !value.digest().fromInput()));
    return first(MAX_NOTES, touched);
  }

  private static boolean isCallers(Node node) {
    return Lineage.base(node).isInput() || Lineage.base(node).is(Mark.LONG_LIVED);
  }

  /** Stores matter only to a repeat or a claim. What may keep a key comes first. */
  private List<Store> stores() {
    if (machine.context().mode() != Context.Mode.REPEATED && !isNear()) {
      return List.of();
    }
    Map<Object, Store> distinct = new LinkedHashMap<>();
    for (Store store : effects.stores()) {
      boolean telling =
          isNear()
              ? store.isEvent()
                  || store.values().stream()
                      .anyMatch(it -> it.mayBeFresh() || it.digest().fromInput())
              : mayMakeOrExcuseFinding(store);
      if (telling && store.point().hasTrail()) {
        distinct.putIfAbsent(
            List.of(store.point().trail().route(), store.point().outcome()), store);
      }
    }
    List<Store> stores = new ArrayList<>(distinct.values());
    stores.sort(
        Comparator.comparingInt(
            store ->
                !store.isLasting() && !store.isEvent()
                    ? 2
                    : store.values().stream().anyMatch(Value::mayBeFresh) ? 0 : 1));
    return first(MAX_STORES, stores);
  }

  private boolean handsOn(List<Ending> endings) {
    List<Value> given = new ArrayList<>();
    for (Ending ending : endings) {
      given.add(Objects.requireNonNullElse(ending.value(), Constant.NULL));
      ending.writes().forEach(write -> given.addAll(write.slots().values()));
    }
    ClassDef from = machine.code().method().owner();
    return given.stream()
        .flatMap(value -> Lineage.carrying(value).stream())
        .anyMatch(value -> machine.surroundings().leadsToSend(value, from));
  }

  private boolean isNear() {
    return machine.context().depth().covers(Depth.NEAR);
  }

  /** The others are asked for once there is a finding to confirm. */
  private static boolean mayMakeOrExcuseFinding(Store store) {
    // A failure's handler may release a claim, or raise a counter.
    return store.point().outcome().isUndecided()
        || switch (store.kind()) {
          case CONFIRMATION, CANCELLATION, ENTITY_FIELD -> true;
          case BYSTANDER, DELETION -> false;
          default -> store.values().stream().anyMatch(Value::mayBeFresh);
        };
  }

  /**
   * The nodes that the caller can reach after an exit. Those made here and not among them are gone.
   */
  public Set<Node> escaping(Exit exit) {
    Heap heap = exit.state().heap();
    List<Node> shared = new ArrayList<>();
    Deque<Value> open = new ArrayDeque<>();
    heap.forEachExternal(
        (node, slots) -> {
          if (isCallers(node) && !slots.isEmpty()) {
            if (node.digest().fromInput()) {
              open.add(node);
            } else {
              shared.add(node);
            }
          }
        });
    shared.sort(
        Comparator.comparing(
            node ->
                machine.memory().written(node, heap).values().stream()
                    .allMatch(it -> it instanceof Constant || it.digest().freshness() == 0)));
    open.addAll(first(MAX_SHARED_WRITES, shared));
    if (exit.value() != null) {
      open.addFirst(exit.value());
    }
    Set<Node> reached = new LinkedHashSet<>();
    while (!open.isEmpty()) {
      for (Node node : Node.in(open.remove())) {
        if (reached.add(node)) {
          open.addAll(machine.memory().written(node, heap).values());
          open.addAll(node.is(Mark.LONG_LIVED) ? List.of() : node.slots().values());
          boolean holdsParts =
              node.origin() == Origin.FUNCTION
                  || node.origin() == Origin.PUBLISHER
                  || node.detail() instanceof Detail.Interceptor;
          open.addAll(holdsParts ? node.parts() : List.of());
        }
      }
    }
    return reached;
  }

  /** To a caller, all the calls that were skipped in here are one. */
  private static Value merged(Value changers, Influences influences) {
    List<Node> all = Node.in(changers);

    Node last = null;
    Map<CallSite, Grant> calls = new HashMap<>();

    for (Node changer : all) {
      if (changer.detail() instanceof Detail.Skipped it) {

        last = changer;
        it.calls().forEach((site, grant) -> calls.merge(site, grant, Grant::and));
      }
    }
    return last == null || all.size() == 1
        ? changers
        : last.copy()
            .parts(influences.of(List.of(changers)))
            .detail(new Detail.Skipped(calls))
            .at(last.createdAt());
  }

  private List<Ending.Write> writes(Exit exit, Influences influences) {
    List<Ending.Write> writes = new ArrayList<>();
    for (Node node : escaping(exit)) {
      Map<Slot, Value> slots =
          new LinkedHashMap<>(machine.memory().written(node, exit.state().heap()));
      slots.entrySet().removeIf(it -> Memory.isUnchanged(node, it.getKey(), it.getValue()));
      slots.computeIfPresent(Slot.CHANGED_BY, (slot, changers) -> merged(changers, influences));
      if (!slots.isEmpty()
          || (!node.isExternal()
              && (node.origin() == Origin.OBJECT || node.origin() == Origin.BUILT))) {
        writes.add(new Ending.Write(node, slots));
      }
    }
    return writes;
  }
}
