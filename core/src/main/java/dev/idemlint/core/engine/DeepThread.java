package dev.idemlint.core.engine;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work on a thread whose stack has room for an analysis. */
public final class DeepThread<T> {
  /** A callee is analysed while its caller waits. The space is taken only as deep calls use it. */
  private static final long STACK_BYTES = 1L << 28;

  private final FutureTask<T> task;

  /** Starts the work. */
  public DeepThread(Callable<T> work) {
    task = new FutureTask<>(work);
    Thread thread = new Thread(null, task, "idemlint", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
  }

  /** Waits for the result, and fails as the work did. */
  public T result() {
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
