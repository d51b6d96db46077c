package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Progression;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the fresh values that make a key differ between two executions of a scope. */
final class Instability {
  private final Recording recording;
  private final Demands demands;

  Instability(Recording recording, Demands demands) {
    this.recording = recording;
    this.demands = demands;
  }

  /** Oldest first. */
  List<Node> causes(Repetition repetition, Node key) {
    Scope scope = repetition.scope();
    Repeat repeat = repetition.repeat();
    List<Node> causes = Sources.computing(key, Origin.FRESH);
    if (!repeat.forgets()) {
      for (Node counter : Sources.computing(key, Origin.COUNTER)) {
        if (Progression.belongsTo(counter, scope)) {
          causes.add(counter);
        }
      }
    }
    Set<Value> sentBefore = new HashSet<>();
    for (Send earlier : scope.form() == Scope.Form.FORK ? List.<Send>of() : repetition.earlier()) {
      earlier.request().keys().forEach(it -> sentBefore.addAll(Sources.computing(it)));
    }
    causes.removeIf(
        cause ->
            !cause.isBornIn(scope)
                || sentBefore.contains(cause)
                || isProvided(cause)
                || !differs(cause, scope, repeat)
                || cause.birth().outcome().isSurelyUnpaid()
                || isStoredArgument(cause, repetition)
                || isPersisted(cause, key, repetition));
    return causes;
  }

  private static boolean isProvided(Node cause) {
    return cause.birth().scopes().stream().anyMatch(scope -> scope.form() == Scope.Form.PROVIDER);
  }

  /** A counter or a seeded generator that starts afresh gives the same values again. */
  boolean differs(Node cause, Scope scope, Repeat repeat) {
    if (!(cause.detail() instanceof Freshness freshness)) {
      return true;
    }
    FreshSource source = freshness.source();
    if (source == FreshSource.ATTEMPT) {
      return repeat != Repeat.BATCH;
    }
    Value holder = freshness.holder();
    if (holder == null || (source != FreshSource.COUNTER && source != FreshSource.GENERATOR)) {
      return true;
    }
    for (Node node : Node.in(holder)) {
      Node base = Sources.base(node);
      if (base.origin() == Origin.SKIPPED) {
        demands.needItself(base);
      }
      boolean seeded =
          node.origin() == Origin.BUILT && !node.parts().isEmpty() && !node.mayBeFresh();
      boolean lasting = base.origin() == Origin.COMPONENT || base.is(Node.Flag.OLD);
      boolean restarts = !lasting && (repeat.forgets() || base.isBornIn(scope));
      if (!restarts || (source == FreshSource.GENERATOR && !seeded)) {
        return true;
      }
    }
    return false;
  }

  /** A job library stores the arguments of its lambda's call, and repeats only the call. */
  private static boolean isStoredArgument(Node cause, Repetition repetition) {
    Scope scope = repetition.scope();
    if (!scope.has(Scope.Trait.STORES_ARGUMENTS)) {
      return false;
    }
    int depth = scope.opening().frame().depth() + 2;
    Frame job = repetition.send().moment().frame();
    while (job != null && job.depth() > depth) {
      job = job.caller();
    }
    return job == null || job.depth() < depth || !cause.birth().frame().isUnder(job);
  }

  /** Whether the value is made only if storage has none, and is stored before it is sent. */
  private boolean isPersisted(Node cause, Node key, Repetition repetition) {
    Moment sent = repetition.send().moment();
    Facts outside = repetition.scope().opening().facts();
    for (Recording.Store store : recording.stores()) {
      if (store.moment().time() < cause.birth().time() || store.moment().time() > sent.time()) {
        continue;
      }
      List<Value> guards = absences(cause, store.moment().facts(), outside);
      List<Value> stored =
          guards.isEmpty() ? List.of() : Contents.reachable(store.values(), store.heap());
      if (stored.stream().noneMatch(value -> Sources.computing(value).contains(cause))) {
        continue;
      }
      Doubt skipped = store.skipped();
      if (skipped != null) {
        demands.raise(skipped);
      } else if (guards.stream().anyMatch(guard -> remembers(guard, key, store))) {
        return true;
      }
    }
    return false;
  }

  /** The values that were absent when a fresh one was made or put to use. */
  List<Value> absences(Node cause, Facts later, Facts outside) {
    List<Value> absent = new ArrayList<>();
    for (Facts facts : List.of(cause.birth().facts(), later)) {
      for (Facts.Fact fact : facts.since(outside)) {
        if (fact.isAbsence()) {
          absent.add(fact.subject());
        }
      }
    }
    recording
        .fallbacks()
        .forEach(
            (fallback, other) -> {
              if (Sources.computing(fallback).contains(cause)) {
                absent.add(other);
              }
            });
    return absent;
  }

  private static boolean remembers(Value guard, Node key, Recording.Store store) {
    List<Value> sources = Sources.computing(key);
    for (Node absent : Node.in(guard)) {
      boolean loaded =
          Sources.anyInfluence(Sources.base(absent), node -> node.origin() == Origin.ANSWER)
              && absent.origin().isOutside();
      boolean isTheKey =
          !absent.is(Node.Flag.PROPERTY)
              || sources.contains(absent)
              || absent.label().toLowerCase(Locale.ROOT).contains("key");
      boolean sameKeeper =
          Constant.isNull(store.keeper()) || Sources.influencing(absent).contains(store.keeper());
      if (loaded && isTheKey && sameKeeper) {
        return true;
      }
    }
    return false;
  }
}
