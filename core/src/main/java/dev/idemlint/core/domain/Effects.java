package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one analysis of a method has seen it do, for the rules to judge and its summary to keep. */
public final class Effects {
  private final Set<Value> openParts = new LinkedHashSet<>();
  private final List<Send> sends = new ArrayList<>();
  private final List<Node> keys = new ArrayList<>();
  private final Set<Node> usedKeys = new LinkedHashSet<>();
  private final Map<Value, Value> fallbacks = new LinkedHashMap<>();
  private final List<Store> stores = new ArrayList<>();
  private final List<VersionedWrite> versionedWrites = new ArrayList<>();
  private final List<Fork> forks = new ArrayList<>();
  private final Set<Node> usedInCallees = new HashSet<>();
  private final Map<Place, Point> functions = new HashMap<>();
  private final Set<Node> unrun = new LinkedHashSet<>();
  private final Set<Value> consumed = new LinkedHashSet<>();

  /** The caller's parts of requests that other arguments might show to be payments. */
  public Set<Value> openParts() {
    return openParts;
  }

  /** Takes parts of a request that was not recognised, and keeps those that the caller gave. */
  public void noteOpen(List<? extends Value> parts) {
    parts.stream().filter(Send::isCallers).forEach(openParts::add);
  }

  /** In the order of their numbers. */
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

  public void use(List<Node> used) {
    usedKeys.addAll(used);
  }

  /** The values that were made eagerly but are used only if another is absent, with that other. */
  public Map<Value, Value> fallbacks() {
    return fallbacks;
  }

  public List<Store> stores() {
    return stores;
  }

  public List<VersionedWrite> versionedWrites() {
    return versionedWrites;
  }

  /** In the order of their numbers. */
  public List<Fork> forks() {
    return forks;
  }

  /** The keys that a callee both set and used. */
  public Set<Node> usedInCallees() {
    return usedInCallees;
  }

  public boolean isUsed(Node key) {
    return usedKeys.contains(key) || usedInCallees.contains(key);
  }

  /** When each callback was first made, by its {@link Code#origin}. */
  public Map<Place, Point> functions() {
    return functions;
  }

  /** The functions and publishers that nothing has called, subscribed to or built on. */
  public Set<Node> unrun() {
    return unrun;
  }

  /** The functions and publishers of the caller's that were. */
  public Set<Value> consumed() {
    return consumed;
  }
}
