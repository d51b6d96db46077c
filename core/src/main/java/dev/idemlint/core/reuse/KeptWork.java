package dev.idemlint.core.reuse;

import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.reach.Guide;
import dev.idemlint.core.reach.Reach;
import dev.idemlint.core.rules.Judgement;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the reach and each root's judgement from one analysis to the next. Each is used again if
 * all the questions that it asked still get the same answers, so no rule has to say what it depends
 * on.
 */
public final class KeptWork {
  private record Kept<T>(T result, Witness witness) {}

  /** A reach caches the classes that runs ask it about, and so holds on to their old versions. */
  private static final int MAX_USES_OF_A_REACH = 100;

  private final Answers answers = new Answers();
  private Map<MethodDef, Kept<Supplier<Judgement>>> earlier = Map.of();
  private Map<MethodDef, Kept<Supplier<Judgement>>> outcomes = new HashMap<>();
  private @Nullable Codebase codebase;
  private @Nullable Kept<Reach> reach;
  private int usesOfReach;

  /** Starts an analysis of the program as it is now. */
  public Reach start(Codebase now) {
    codebase = now;
    earlier = outcomes;
    outcomes = new HashMap<>();
    answers.startAnalysis();
    if (reach == null || ++usesOfReach > MAX_USES_OF_A_REACH || !reach.witness().isStillRight()) {
      Witness witness = new Witness(this);
      reach = new Kept<>(new Reach(now.seenThrough(witness)), witness);
      usesOfReach = 1;
    }
    return reach.result();
  }

  /** The root's kept judgement, or else the one that {@code judge} makes now. */
  public Judgement judgement(MethodDef root, BiFunction<Codebase, Guide, Judgement> judge) {
    Kept<Supplier<Judgement>> kept = earlier.remove(root);
    if (kept == null || !kept.witness().isStillRight()) {
      Witness witness = new Witness(this);
      // Look-ups that another root had cached would pass the witness by.
      Codebase own = Objects.requireNonNull(codebase).seenThrough(witness);
      kept = new Kept<>(attempt(() -> judge.apply(own, witness)), witness);
    }
    outcomes.put(root, kept);
    return kept.result().get();
  }

  /** A failure is kept too: the runs that pass a limit are the longest of all. */
  private static Supplier<Judgement> attempt(Supplier<Judgement> work) {
    try {
      Judgement judgement = work.get();
      return () -> judgement;
    } catch (RuntimeException e) {
      return () -> {
        throw e;
      };
    }
  }

  Answers answers() {
    return answers;
  }

  Program program() {
    return Objects.requireNonNull(codebase).program();
  }

  Reach reach() {
    return Objects.requireNonNull(reach).result();
  }
}
