package dev.idemlint.core.machine;

import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a run has seen, for the rules to judge. */
public final class Recording {
  /**
   * Values handed to code that may keep them.
   *
   * @param skipped the call, if it has code that was not entered
   */
  public record Store(
      Moment moment, Heap heap, Keeper keeper, List<Value> values, @Nullable Doubt skipped) {}

  /** A write that can fail on a stale version, and the payments that may come before it. */
  public record VersionedWrite(Moment moment, String operation, Set<State.Event> past) {}

  private final List<Send> sends = new ArrayList<>();
  private final List<Node> keys = new ArrayList<>();
  private final Set<Node> usedKeys = new HashSet<>();
  private final Map<Value, Value> fallbacks = new HashMap<>();
  private final Set<Value> leftToRun = new LinkedHashSet<>();
  private final List<Store> stores = new ArrayList<>();
  private final List<VersionedWrite> versionedWrites = new ArrayList<>();
  private final Map<Scope, Set<State.Event>> forks = new LinkedHashMap<>();
  private final Map<Node, Hierarchy.Field> keptForGood = new HashMap<>();

  public List<Send> sends() {
    return sends;
  }

  /** Every key that was set. */
  public List<Node> keys() {
    return keys;
  }

  /** The keys that were seen to go somewhere: to a send, a GET, storage or a log. */
  public Set<Node> usedKeys() {
    return usedKeys;
  }

  /** The values that were made eagerly but are used only if another is absent, with that other. */
  public Map<Value, Value> fallbacks() {
    return fallbacks;
  }

  /** The functions that can lead to a send, and that nothing has called yet. */
  public Set<Value> leftToRun() {
    return leftToRun;
  }

  public List<Store> stores() {
    return stores;
  }

  public List<VersionedWrite> versionedWrites() {
    return versionedWrites;
  }

  /** Each fork, with what may have happened before it. */
  public Map<Scope, Set<State.Event>> forks() {
    return forks;
  }

  /** The fresh values that were put in an empty field of a singleton or a class. */
  public Map<Node, Hierarchy.Field> keptForGood() {
    return keptForGood;
  }
}
