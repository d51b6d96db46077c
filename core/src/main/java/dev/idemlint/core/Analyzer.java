package dev.idemlint.core;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.engine.DeepThread;
import dev.idemlint.core.engine.Session;
import dev.idemlint.core.engine.SingleRun;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.ir.Program;
import java.util.function.Function;

/** The engine's one entry point. */
public final class Analyzer {
  private final Function<Program, Analysis> engine;

  /** An analyzer that uses all cores. */
  public Analyzer(Catalogue catalogue) {
    this(catalogue, Runtime.getRuntime().availableProcessors());
  }

  /** The number of threads makes no difference to the result. */
  public Analyzer(Catalogue catalogue, int threads) {
    this(program -> new SingleRun(program, catalogue, threads).analyse());
  }

  private Analyzer(Function<Program, Analysis> engine) {
    this.engine = engine;
  }

  /** An analyzer for a program that changes, which does again only what a change touches. */
  public static Analyzer reusing(Catalogue catalogue) {
    return new Analyzer(new Session(catalogue)::analyse);
  }

  /** Works on a thread of its own, while the caller waits. */
  public Analysis analyze(Program program) {
    return new DeepThread<>(() -> engine.apply(program)).result();
  }
}
