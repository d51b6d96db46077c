package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Guards;
import dev.idemlint.core.domain.Heap;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Tells whether a fresh key is kept by a collaborator, where the next execution finds it. */
final class Remembering {
  private Remembering() {}

  /**
   * Whether the value is used only if the keeper has none, and is stored for good before it is
   * sent.
   */
  static boolean keeps(Node cause, Value key, Repetition repetition, Evidence evidence) {
    return stores(cause, key, repetition, evidence).stream()
        .anyMatch(
            store -> !store.isDatabase() || !Rollbacks.undo(store.point(), repetition, evidence));
  }

  /** The stores that would keep it, but for a rollback. */
  static List<Store> stores(Node cause, Value key, Repetition repetition, Evidence evidence) {
    List<Store> keeping = new ArrayList<>();
    for (Store store : evidence.effects().stores()) {
      Point point = store.point();
      boolean between =
          point.time() >= cause.createdAt().time()
              && point.time() <= repetition.send().point().time();
      boolean lasts =
          store.kind() == Store.Kind.ENTITY_FIELD
              ? point.transaction() != null && point.transaction() != Transaction.SUSPENDED
              : store.isLasting() || !repetition.repeat().forgets();
      if (between
          && lasts
          && store.values().stream().anyMatch(value -> holds(value, cause))
          && isOnlyIfNone(cause, key, store, repetition, evidence)) {
        keeping.add(store);
      }
    }
    return keeping;
  }

  private static boolean holds(Value value, Node cause) {
    return Lineage.computing(value).stream()
        .anyMatch(
            source ->
                source == cause
                    || (source instanceof Node node
                        && node.is(Mark.SNAPSHOT)
                        && node.slots().values().stream()
                            .anyMatch(held -> Lineage.computing(held).contains(cause))));
  }

  private static boolean isOnlyIfNone(
      Node cause, Value key, Store store, Repetition repetition, Evidence evidence) {
    return Guards.absences(
                cause, store.point(), repetition.scope().opening().facts(), evidence.effects())
            .stream()
            .anyMatch(absent -> showsNone(absent, cause, key, store, repetition.send()))
        || alternatives(cause, key).stream().anyMatch(store::gave);
  }

  /**
   * Whether anything could show that the value is remembered, so that the calls in its scope
   * matter.
   */
  static boolean mayKeep(Node cause, Value key, Repetition repetition, Evidence evidence) {
    return repetition.repeat().forgets()
        || !alternatives(cause, key).isEmpty()
        || !repetition.send().point().facts().since(repetition.scope().opening().facts()).isEmpty()
        || !Guards.absences(
                cause, cause.createdAt(), repetition.scope().opening().facts(), evidence.effects())
            .isEmpty();
  }

  /**
   * Whether the key may instead be what a store or a changing field held, as an earlier attempt may
   * have left it.
   */
  static boolean mayComeBack(Node cause, Value key, Evidence evidence) {
    return alternatives(cause, key).stream()
        .anyMatch(
            other ->
                Lineage.anyInfluence(
                    other,
                    node ->
                        node.is(Mark.STORED) || (node.isProperty() && isWritten(node, evidence))));
  }

  private static boolean isWritten(Node property, Evidence evidence) {
    Set<Slot> written = new HashSet<>();
    for (Heap heap : evidence.endings()) {
      heap.forEachExternal(
          (owner, slots) ->
              written.addAll(property.isPropertyOf(owner) ? slots.keySet() : Set.of()));
    }
    return written.contains(Slot.field(property.label()));
  }

  /** What the key is made of on the paths on which it does not use the fresh value. */
  static List<Value> alternatives(Node cause, Value key) {
    List<Value> others = new ArrayList<>();
    for (Value source : Lineage.computing(key)) {
      if (source instanceof Choice && source.mayBeFresh()) {
        List<Value> without = Choice.withoutNull(source);
        if (without.removeIf(option -> Lineage.computing(option).contains(cause))) {
          others.addAll(without);
        }
      }
    }
    return others;
  }

  /**
   * Whether an absent value shows that no key was kept: a row that was not found, or the field that
   * gets the key.
   */
  private static boolean showsNone(Value guard, Node cause, Value key, Store store, Send send) {
    for (Node absent : Node.in(guard)) {
      boolean loaded =
          absent.origin().isOutside()
              && Lineage.anyInfluence(Lineage.base(absent), node -> node.origin() == Origin.ANSWER);
      boolean isTheKey =
          !absent.isProperty()
              || Lineage.computing(key).contains(absent)
              || fills(store, absent.label(), cause);
      boolean stores =
          store.isDatabase()
              || store.kind() == Store.Kind.SHARED_STORE
              || takesOnlyNewKeys(store, guard, send);
      if (isTheKey && ((loaded && stores) || store.gave(absent))) {
        return true;
      }
    }
    return false;
  }

  /** An unseen collaborator that gets the key only if there was none is taken to store it. */
  private static boolean takesOnlyNewKeys(Store store, Value guard, Send send) {
    Predicate<Fact> isGuard = fact -> fact.isAbsence() && fact.subject() == guard;
    return store.kind() == Store.Kind.UNSEEN
        && !Constant.isNull(store.keeper())
        && store.point().facts().all().stream().anyMatch(isGuard)
        && send.point().facts().all().stream().noneMatch(isGuard);
  }

  private static boolean fills(Store store, String field, Node cause) {
    if (store.kind() == Store.Kind.ENTITY_FIELD) {
      return store.text().equals(field);
    }
    return store.text().replace("_", "").contains(field.toLowerCase(Locale.ROOT))
        || store.values().stream()
            .map(value -> Lineage.fields(value).get(field))
            .anyMatch(held -> held != null && holds(held, cause));
  }
}
