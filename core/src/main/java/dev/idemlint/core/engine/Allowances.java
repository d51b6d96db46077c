package dev.idemlint.core.engine;

import dev.idemlint.core.interpret.Callee;
import dev.idemlint.core.ir.Place;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the work on special versions by the size of the program. Each call in the source brings
 * one allowance, however often it is reached, and a version is paid for by the nearest call on the
 * way to it that has some left. Where none has, the callee's general version must do.
 */
final class Allowances {
  private static final int STEPS_FOR_A_CALL = 2_000;

  /** A root pays for what the calls below it cannot. */
  private static final int STEPS_FOR_A_ROOT = 1_500_000;

  private record Call(Place place, Callee callee) {}

  private static final class Allowance {
    long left;

    Allowance(long steps) {
      left = steps;
    }
  }

  /** The allowances of the calls that lead to one analysis, the nearest first. */
  static final class Chain {
    private Allowance nearest;
    private @Nullable Chain further;

    private Chain(Allowance nearest, @Nullable Chain further) {
      this.nearest = nearest;
      this.further = further;
    }

    boolean isSpent() {
      // An allowance never grows, so one that is spent is dropped from the chain.
      while (nearest.left <= 0 && further != null) {
        nearest = further.nearest;
        further = further.further;
      }
      return nearest.left <= 0;
    }

    void pay(long steps) {
      if (!isSpent()) {
        nearest.left -= steps;
      }
    }
  }

  private final Map<Call, Allowance> allowances = new HashMap<>();

  /** The chain for a call at that place, in code that the given chain leads to. */
  Chain through(Place place, Callee callee, @Nullable Chain caller) {
    int steps = caller == null ? STEPS_FOR_A_ROOT : STEPS_FOR_A_CALL;
    return new Chain(
        allowances.computeIfAbsent(new Call(place, callee), unused -> new Allowance(steps)),
        caller);
  }
}
