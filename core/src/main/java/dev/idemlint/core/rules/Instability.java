package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Progression;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.HashSet;
import java.util.List;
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
                || cause.birth().isInProvider()
                || !differs(cause, scope, repeat)
                || cause.birth().outcome().isSurelyUnpaid()
                || isStoredArgument(cause, repetition)
                || new Persistence(recording, demands).keeps(cause, key, repetition));
    return causes;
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
}
