package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Scope;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether making a key once, just before what repeats, would end a finding. */
final class Hoists {
  private final Case current;
  private final Repetition repetition;
  private final Anchors anchors;

  Hoists(Case current, Repetition repetition, Anchors anchors) {
    this.current = current;
    this.repetition = repetition;
    this.anchors = anchors;
  }

  @Nullable Repair repair(Node cause, Moment anchor) {
    Scope scope = repetition.scope();
    FreshSource source = Freshness.sourceOf(cause);
    boolean movable =
        source == FreshSource.RANDOM
            || source == FreshSource.CLOCK
            || source == FreshSource.GENERATOR;
    if (!movable
        || repetition.repeat().forgets()
        || !onlyMakesKey(cause, anchor)
        || isRepeatedFurtherOut()) {
      return null;
    }
    Frame frame = anchor.frame();
    if (scope.form() == Scope.Form.LOOP && scope.body() != null && anchors.callback() == null) {
      return frame.member().equals(scope.opening().frame().member()) && !isInBatch(anchor)
          ? new Repair.Hoist(scope.place())
          : null;
    }
    Moment definition = frame.definition();
    while (definition != null && definition.isIn(scope)) {
      frame = definition.frame();
      definition = frame.definition();
    }
    boolean written =
        frame.method().is(Modifier.LAMBDA)
            ? !frame.method().is(Modifier.FORWARDER)
            : frame.method().owner().is(Modifier.LOCAL);
    if (definition == null
        || !written
        || isInBatch(anchor)
        || scope.has(Scope.Trait.STORES_ARGUMENTS)
        || (scope.declaration() != null && frame.definition() != null && scope.body() == null)) {
      return null;
    }
    // A callback that is made once and used for many payments would share the hoisted key.
    boolean madeForThis =
        definition.frame().lifetime() == Frame.Lifetime.CALL
            && sameLoops(definition, scope.opening())
            && scope.opening().frame().isUnder(definition.frame());
    return madeForThis ? new Repair.Hoist(definition.place()) : null;
  }

  private static boolean sameLoops(Moment definition, Moment opening) {
    return Objects.equals(definition.pass(), opening.pass());
  }

  private boolean onlyMakesKey(Node cause, Moment anchor) {
    if (anchor == cause.birth()) {
      return true;
    }
    Frame called = Wording.calledFrom(anchor, cause.birth());
    if (called == null
        || !Set.of(Types.STRING, "java.util.UUID", "long").contains(called.method().returnType())) {
      return false;
    }
    return current.repetitions().sends().stream()
        .noneMatch(send -> send.moment().frame().isUnder(called));
  }

  /** Between the repeat and the key lies a loop over items, each of which needs its own. */
  private boolean isInBatch(Moment anchor) {
    List<Scope> scopes = repetition.send().moment().scopes();
    return scopes.subList(0, scopes.indexOf(repetition.scope())).stream()
        .anyMatch(inner -> inner.form() == Scope.Form.LOOP && anchor.isIn(inner));
  }

  private boolean isRepeatedFurtherOut() {
    List<Place> route = repetition.send().moment().route();
    Set<Place> outer = new HashSet<>();
    repetition.scope().opening().scopes().forEach(scope -> outer.add(scope.place()));
    for (Repetition other : current.repetitions().all()) {
      if (other.repeat() != Repeat.BATCH
          && outer.contains(other.scope().place())
          && other.send().moment().route().equals(route)) {
        return true;
      }
    }
    return false;
  }
}
