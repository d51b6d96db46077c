package dev.idemlint.scanner.source.text;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Parses members on other threads, just ahead of the one that lowers them in the same order. */
public final class Lookahead {
  /** A member with the type that holds it. */
  public record Declared(TypeOutline owner, Member member) {}

  /** One member's parse. Whichever thread comes first does it. */
  final class Job {
    private final FutureTask<?> task;

    /** Not the task's result: a finished job may long outlive the tree, and would keep it. */
    private @Nullable Snippet parsed;

    private Job(Declared declared) {
      task = new FutureTask<>(() -> parsed = Snippet.parse(declared.owner, declared.member), null);
    }

    /** Null if the parse failed: the caller repeats it, on its own stack, to learn why. */
    @Nullable Snippet finish() {
      room.release();
      task.run();
      // Sooner than wait for another thread, this one helps with what comes next.
      boolean more = true;
      while (more) {
        more = !task.isDone() && room.tryAcquire() && runNext();
      }
      try {
        task.get();
        Snippet result = parsed;
        parsed = null;
        return result;
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return null;
      } catch (ExecutionException e) {
        return null;
      }
    }
  }

  private static final int WORTH_A_THREAD = 12;

  /** Parsing takes about three times as long as lowering. */
  private static final int MAX_THREADS = 3;

  /** A tree weighs sixty times its source, so only so many wait to be used. */
  private static final int WINDOW = 128;

  private static final int PATIENCE_SECONDS = 2;

  private final Semaphore room = new Semaphore(WINDOW);
  private final Queue<Job> waiting = new ConcurrentLinkedQueue<>();

  private Lookahead(List<Declared> members) {
    for (Declared declared : members) {
      Job job = new Job(declared);
      declared.member.ahead = job;
      waiting.add(job);
    }
  }

  public static void start(List<Declared> members) {
    int spareCores = Runtime.getRuntime().availableProcessors() - 1;
    int threads = Math.min(members.size() / WORTH_A_THREAD, Math.min(spareCores, MAX_THREADS));
    if (threads == 0) {
      return;
    }
    Lookahead lookahead = new Lookahead(members);
    // Two threads that initialise the parser's classes at once could wait for each other.
    lookahead.room.acquireUninterruptibly();
    lookahead.runNext();
    for (int i = 0; i < threads; i++) {
      Thread thread = new Thread(lookahead::work, "idemlint parser");
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void work() {
    try {
      boolean more = true;
      while (more) {
        more = room.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS) && runNext();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean runNext() {
    Job next = waiting.poll();
    if (next != null) {
      next.task.run();
    }
    return next != null;
  }
}
