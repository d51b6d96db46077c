package dev.idemlint.core;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.engine.Session;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.ir.Program;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** The engine's one entry point. */
public final class Analyzer {
  /** A callee is analysed while its caller waits. The space is taken only as deep calls use it. */
  private static final long STACK_BYTES = 1L << 28;

  private final Supplier<Session> sessions;

  public Analyzer(Catalogue catalogue) {
    this(() -> new Session(catalogue, false));
  }

  private Analyzer(Supplier<Session> sessions) {
    this.sessions = sessions;
  }

  /** An analyzer for a program that changes, which does again only what a change touches. */
  public static Analyzer reusing(Catalogue catalogue) {
    Session session = new Session(catalogue, true);
    return new Analyzer(() -> session);
  }

  /** Works on a thread of its own, while the caller waits. */
  public Analysis analyze(Program program) {
    FutureTask<Analysis> task = new FutureTask<>(() -> sessions.get().analyse(program));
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
}
