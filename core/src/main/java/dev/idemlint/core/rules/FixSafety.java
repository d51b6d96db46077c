package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.domain.Anchors;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.ir.Place;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides, on values, whether making a key once just before what repeats is safe. */
final class FixSafety {
  private static final Set<FreshSource> MOVABLE =
      Set.of(FreshSource.RANDOM, FreshSource.CLOCK, FreshSource.GENERATOR);

  private final Evidence evidence;
  private final Repetitions repetitions;
  private final Repetition repetition;
  private final Scope scope;
  private final Anchors anchors;

  FixSafety(Evidence evidence, Repetitions repetitions, Repetition repetition, Anchors anchors) {
    this.evidence = evidence;
    this.repetitions = repetitions;
    this.repetition = repetition;
    this.scope = repetition.scope();
    this.anchors = anchors;
  }

  @Nullable Repair hoist(Node cause, Site anchor) {
    boolean movable =
        cause.origin() == Origin.FRESH
            && MOVABLE.contains(cause.source())
            && Wording.calledFrom(anchor, cause.createdAt()) == null;
    Place repeat = movable ? repeatedCode(anchor) : null;
    return repeat == null ? null : new Repair.Hoist(repeat);
  }

  @Nullable Repair addKey(Site anchor) {
    Send send = repetition.send();
    Entry entry = send.request().payment().entry();
    Place repeat =
        entry != null
                && send.request().channel() == Request.Channel.SDK
                && anchor.equals(send.point().trail().last())
            ? repeatedCode(anchor)
            : null;
    return entry == null || repeat == null
        ? null
        : new Repair.AddKey(
            repeat,
            send.point().place(),
            entry.text(Attribute.LIBRARY),
            send.request().payment().target());
  }

  /**
   * The loop or the callback before which one key may be made, or null if that could lose a
   * payment.
   */
  private @Nullable Place repeatedCode(Site anchor) {
    if (repetition.repeat().forgets()
        || !isOneOperation()
        || scope.has(Scope.Trait.STORES_ARGUMENTS)) {
      return null;
    }
    Code callback = anchors.callback();
    if (callback == null) {
      return scope.form() == Scope.Form.LOOP
              && anchor.code().member().equals(evidence.code().member())
          ? scope.place()
          : null;
    }
    // A callback that is made once and used for many payments would share the hoisted key.
    Point made = evidence.effects().functions().get(callback.origin());
    return callback.isWrittenInPlace()
            && made != null
            && made.hasTrail()
            && Objects.equals(made.pass(), scope.opening().pass())
        ? callback.origin()
        : null;
  }

  /**
   * Success ends the repeat, no handler names a decline, and each attempt sends the same request
   * once.
   */
  private boolean isOneOperation() {
    Send send = repetition.send();
    boolean endsOnSuccess =
        scope.form() != Scope.Form.LOOP
            || scope.has(Scope.Trait.LEAVES_ON_SUCCESS)
            || scope.has(Scope.Trait.STOPS_AFTER_SUCCESS);
    long content = send.request().content().digest().exact();
    return endsOnSuccess
        && !scope.has(Scope.Trait.AFTER_UNPAID)
        && !LoopKind.isInBatch(send, scope)
        && !repetition.earlier().isEmpty()
        && repetitions.in(scope).stream()
            .allMatch(other -> other.request().content().digest().exact() == content);
  }
}
