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

  /** The roots pay for what the calls below them cannot, out of steps that they share. */
  private static final int STEPS_TO_START_WITH = 1_000_000;

  /** Each root adds this much in its turn, so that a costly one cannot starve the rest. */
  private static final int STEPS_FOR_A_ROOT = 100_000;

  /** Hundreds of roots that lead to one payment mostly find their versions made, and add less. */
  private static final int FIRST_ROOTS = 50;

  private static final int STEPS_FOR_A_LATER_ROOT = 20_000;

  /**
   * Each of the first roots adds this much more at the start, since a costly one may come early.
   */
  private static final int STEPS_IN_ADVANCE = 50_000;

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
      // While a root runs no allowance grows, so one that is spent is dropped from the chain.
      while (nearest.left <= 0 && further != null) {
        nearest = further.nearest;
        further = further.further;
      }
      return nearest.left <= 0;
    }

    void pay(long steps) {
      for (long owed = steps; owed > 0 && !isSpent(); ) {
        long paid = Math.min(owed, nearest.left);
        nearest.left -= paid;
        owed -= paid;
      }
    }
  }

  private final Map<Call, Allowance> allowances = new HashMap<>();
  private final Allowance ofRoots;
  private int started;

  Allowances(int roots) {
    ofRoots =
        new Allowance(STEPS_TO_START_WITH + (long) Math.min(roots, FIRST_ROOTS) * STEPS_IN_ADVANCE);
  }

  void startRoot() {
    ofRoots.left += started++ < FIRST_ROOTS ? STEPS_FOR_A_ROOT : STEPS_FOR_A_LATER_ROOT;
  }

  /** The chain for a call at that place, in code that the given chain leads to. */
  Chain through(Place place, Callee callee, @Nullable Chain caller) {
    return caller == null
        ? new Chain(ofRoots, null)
        : new Chain(
            allowances.computeIfAbsent(
                new Call(place, callee), unused -> new Allowance(STEPS_FOR_A_CALL)),
            caller);
  }
}
