package dev.idemlint.core.engine;

import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Grant;
import dev.idemlint.core.domain.Numbers;
import dev.idemlint.core.interpret.Callee;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Context;
import java.util.HashMap;
import java.util.Map;

/** What the versions that have been made so far say about the next version of the same method. */
final class Experience {
  /**
   * Past this much work, a method that is given nothing that leads to a send gets no more versions.
   */
  private static final int COSTLY_ASIDE = 5_000;

  /**
   * Past this much work on calls of a method from within itself, those get no more versions.
   * Methods that keep state and call one another would otherwise be tried in every order.
   */
  private static final int COSTLY_CYCLE = 100_000;

  /** This much of each analysis is not counted, so that a small method is never costly. */
  private static final int CHEAP = 300;

  /** Versions that are alike in this mostly need the same calls entered. */
  private record Use(Callee callee, Context.Mode mode, Depth depth, boolean asked) {
    Use(Callee callee, Context context) {
      this(callee, context.mode(), context.depth(), !context.asked().isEmpty());
    }
  }

  private final Map<MethodDef, Long> spent = new HashMap<>();
  private final Map<MethodDef, Long> lastRun = new HashMap<>();
  private final Map<MethodDef, Long> spentInRecursion = new HashMap<>();
  private final Map<MethodDef, Long> spentInWrappers = new HashMap<>();
  private final Map<Use, Map<CallSite, Grant>> usualGrants = new HashMap<>();

  private final Map<Callee, Numbers> examined = new HashMap<>();

  /** Whether such a call must do without a new version, and give an unknown result. */
  boolean isCostlyAside(MethodDef method) {
    return spent.getOrDefault(method, 0L) > COSTLY_ASIDE;
  }

  /** The same for a call of what is running already. */
  boolean isCostlyCycle(Callee callee) {
    return spentInCycles(callee).getOrDefault(callee.code().method(), 0L) > COSTLY_CYCLE;
  }

  void noteCycle(Callee callee, long work) {
    spentInCycles(callee).merge(callee.code().method(), work, Long::sum);
  }

  private Map<MethodDef, Long> spentInCycles(Callee callee) {
    return callee.targets() == null ? spentInRecursion : spentInWrappers;
  }

  /**
   * A recursive helper starts afresh, so that its many callers do not use its bound up. An
   * interface does not, since each of its implementations may be a root.
   */
  void startRoot() {
    spentInRecursion.clear();
  }

  /** What the method's next run is likely to cost. */
  long likelyCost(MethodDef method) {
    return lastRun.getOrDefault(method, 0L);
  }

  /** The vague inputs that a method has needed to be given in full. */
  Numbers likelyExamined(Callee callee) {
    return examined.getOrDefault(callee, Numbers.NONE);
  }

  void noteExamined(Callee callee, Numbers inputs) {
    if (!inputs.isEmpty()) {
      examined.merge(callee, inputs, Numbers::or);
    }
  }

  void noteRun(MethodDef method, long work) {
    lastRun.put(method, work);
    spent.merge(method, Math.max(0, work - CHEAP), Long::sum);
  }

  /**
   * What one version had to enter, the next will most likely need too. Starting there saves rounds.
   */
  Map<CallSite, Grant> firstGrants(Callee callee, Context context) {
    Map<CallSite, Grant> granted = new HashMap<>(context.asked());
    addUsual(new Use(callee, context), granted);
    if (!context.asked().isEmpty()) {
      addUsual(new Use(callee, context.mode(), context.depth(), false), granted);
    }
    return granted;
  }

  private void addUsual(Use use, Map<CallSite, Grant> granted) {
    usualGrants
        .getOrDefault(use, Map.of())
        .forEach((site, grant) -> granted.merge(site, grant, Grant::and));
  }

  /** What only confirmed a finding is left out, since it costs much and few versions have one. */
  void noteGrants(Callee callee, Context context, Map<CallSite, Grant> granted) {
    granted.forEach(
        (site, grant) -> {
          if (!grant.depth().covers(Depth.NEAR)) {
            usualGrants
                .computeIfAbsent(new Use(callee, context), unused -> new HashMap<>())
                .merge(site, grant, Grant::and);
          }
        });
  }
}
