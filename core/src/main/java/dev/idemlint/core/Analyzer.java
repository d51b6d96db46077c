package dev.idemlint.core;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.flow.Run;
import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.machine.Budget;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.TooComplexException;
import dev.idemlint.core.reach.Guide;
import dev.idemlint.core.reach.Reach;
import dev.idemlint.core.reuse.KeptWork;
import dev.idemlint.core.rules.Judgement;
import dev.idemlint.core.rules.Verdicts;
import dev.idemlint.core.value.Doubt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The engine's one entry point. */
public final class Analyzer {
  /**
   * The engine recurses as deep as the program's calls do. The space is taken only as it is used.
   */
  private static final long STACK_BYTES = 1L << 30;

  private static final int MAX_RUNS = 2_000;

  private final Catalogue catalogue;
  private final @Nullable KeptWork keptWork;

  public Analyzer(Catalogue catalogue) {
    this(catalogue, null);
  }

  private Analyzer(Catalogue catalogue, @Nullable KeptWork keptWork) {
    this.catalogue = catalogue;
    this.keptWork = keptWork;
  }

  /** An analyzer for a program that changes, which does again only what a change touches. */
  public static Analyzer reusing(Catalogue catalogue) {
    return new Analyzer(catalogue, new KeptWork());
  }

  /** Works on a thread of its own, while the caller waits. */
  public Analysis analyze(Program program) {
    FutureTask<Analysis> task = new FutureTask<>(() -> analyzeHere(program));
    Thread thread = new Thread(null, task, "idemlint", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the analysis was interrupted", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }

  private Analysis analyzeHere(Program program) {
    Codebase codebase = new Codebase(program, catalogue);
    Reach reach = keptWork == null ? new Reach(codebase) : keptWork.start(codebase);
    Verdicts verdicts = new Verdicts();
    List<Problem> problems = new ArrayList<>();
    Budget budget = new Budget();
    Set<Doubt> shared = new HashSet<>();
    for (MethodDef root : reach.roots()) {
      if (budget.isSpent()) {
        problems.add(
            problem(
                root,
                "nor was what follows it, since "
                    + Budget.OVERALL
                    + "; check a smaller part, such as one module"));
        break;
      }
      budget.startRoot();

      try {
        Judgement judgement =
            keptWork == null
                ? judge(codebase, reach, budget, shared, root)
                : keptWork.judgement(root, (own, guide) -> judge(own, guide, budget, shared, root));
        verdicts.add(judgement, reach.hasCaller(root));
      } catch (TooComplexException e) {
        problems.add(
            problem(
                root, "it needs " + e.getMessage() + "; split the method, or exclude the file"));
      } catch (RuntimeException | StackOverflowError e) {
        StackTraceElement[] frames = e.getStackTrace();
        problems.add(
            problem(
                root,
                "idemlint failed with "
                    + e
                    + (frames.length > 0 ? " at " + frames[0] : "")
                    + "; please report this, and exclude the file until it is mended"));
      }
    }
    return new Analysis(verdicts.findings(), verdicts.paymentWrites(), problems);
  }

  /** Runs from the root again until nothing that was skipped could change the judgement. */
  private static Judgement judge(
      Codebase codebase, Guide reach, Budget budget, Set<Doubt> shared, MethodDef root) {

    Demands demands = new Demands(codebase.changes(), shared);
    for (int runs = 0; runs < MAX_RUNS; runs++) {
      Judgement judgement =
          Judgement.of(codebase, Run.of(codebase, reach, demands, budget, root), demands, root);
      if (!demands.grant()) {
        return judgement;
      }
    }
    throw new TooComplexException("more than " + MAX_RUNS + " rounds");
  }

  private static Problem problem(MethodDef method, String cause) {
    String message =
        "`" + method.name() + "` on line " + method.place().line() + " was not analysed: " + cause;
    return new Problem(method.place().path(), message, true);
  }
}
