package dev.idemlint.core.rules;

import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Keeper;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Tells whether a fresh key is kept by a collaborator, where the next execution finds it. */
final class Persistence {
  private final Recording recording;
  private final Demands demands;

  Persistence(Recording recording, Demands demands) {
    this.recording = recording;
    this.demands = demands;
  }

  /** Whether the value is used only if the keeper has none, and is stored before it is sent. */
  boolean keeps(Node cause, Node key, Repetition repetition) {
    Moment sent = repetition.send().moment();
    Facts outside = repetition.scope().opening().facts();
    for (Recording.Store store : recording.stores()) {
      int time = store.moment().time();
      if (time < cause.birth().time()
          || time > sent.time()
          || (repetition.repeat().forgets() && store.keeper().kind() == Keeper.Kind.MEMORY)) {
        continue;
      }
      List<Value> guards = absences(cause, store.moment().facts(), outside);
      List<Value> alternatives = alternatives(cause, key);
      if (!holds(store, cause)) {
        continue;
      }
      if (store.skipped() == null && store.keeper().kind() == Keeper.Kind.STORAGE) {
        // A skipped test may turn out to be a look-up.
        cause.birth().facts().since(outside).forEach(fact -> demands.needItself(fact.subject()));
      }
      if (guards.isEmpty() && alternatives.isEmpty()) {
        continue;
      }
      Doubt skipped = store.skipped();
      if (skipped != null) {
        demands.raise(skipped);
      } else if (guards.stream().anyMatch(guard -> showsNone(guard, key, store.keeper()))
          || alternatives.stream().anyMatch(store.keeper()::gave)) {
        return true;
      }
    }
    return false;
  }

  private static boolean holds(Recording.Store store, Node cause) {
    return Contents.reachable(store.values(), store.heap()).stream()
        .anyMatch(value -> value.mayBeFresh() && Sources.computing(value).contains(cause));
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
    for (Map.Entry<Value, Value> fallback : recording.fallbacks().entrySet()) {
      if (Sources.computing(fallback.getKey()).contains(cause)) {
        absent.add(fallback.getValue());
      }
    }
    return absent;
  }

  /** What the key is made of on the paths on which it does not use the fresh value. */
  private static List<Value> alternatives(Node cause, Node key) {
    List<Value> others = new ArrayList<>();
    for (Value source : Sources.computing(key)) {
      if (source instanceof Choice && source.mayBeFresh()) {
        List<Value> without = Choice.withoutNull(source);
        if (without.removeIf(option -> Sources.computing(option).contains(cause))) {
          others.addAll(without);
        }
      }
    }
    return others;
  }

  /** Whether an absent value shows that no key was kept: a row that was not found, or its key. */
  private static boolean showsNone(Value guard, Node key, Keeper keeper) {
    List<Value> sources = Sources.computing(key);
    for (Node absent : Node.in(guard)) {
      boolean loaded =
          absent.origin().isOutside()
              && Sources.anyInfluence(Sources.base(absent), node -> node.origin() == Origin.ANSWER);
      boolean isTheKey =
          !absent.is(Node.Flag.PROPERTY)
              || sources.contains(absent)
              || absent.label().toLowerCase(Locale.ROOT).contains("key");
      if (isTheKey && ((loaded && keeper.kind() == Keeper.Kind.STORAGE) || keeper.gave(absent))) {
        return true;
      }
    }
    return false;
  }
}
