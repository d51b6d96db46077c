package dev.idemlint.scanner.source.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Parses members on another thread, just ahead of the one that lowers them in the same order. */
public final class Lookahead {
  /** A member with the type that holds it. */
  public record Declared(TypeOutline owner, Member member) {}

  /** One member's parse. Whichever thread comes first does it. */
  static final class Job {
    private final FutureTask<?> task;
    private final Semaphore room;

    /**
     * Not the task's result: a finished job may long outlive the tree, which would then be kept.
     */
    private @Nullable Snippet parsed;

    private Job(Declared declared, Semaphore room) {
      this.task =
          new FutureTask<>(() -> parsed = Snippet.parse(declared.owner, declared.member), null);
      this.room = room;
    }

    /** Null if the parse failed: the caller repeats it, on its own stack, to learn why. */
    @Nullable Snippet finish() {
      room.release();
      task.run();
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

  private static final int WORTH_A_THREAD = 24;

  /** A tree weighs sixty times its source, so only so many wait to be used. */
  private static final int WINDOW = 64;

  private static final int PATIENCE_SECONDS = 2;

  private Lookahead() {}

  public static void start(List<Declared> members) {
    if (members.size() < WORTH_A_THREAD || Runtime.getRuntime().availableProcessors() == 1) {
      return;
    }
    Semaphore room = new Semaphore(WINDOW);
    Deque<Job> jobs = new ArrayDeque<>();
    for (Declared declared : members) {
      Job job = new Job(declared, room);
      declared.member.ahead = job;
      jobs.add(job);
    }
    Thread thread = new Thread(() -> work(jobs, room), "idemlint parser");
    thread.setDaemon(true);
    thread.start();
  }

  private static void work(Deque<Job> jobs, Semaphore room) {
    try {
      while (!jobs.isEmpty() && room.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        jobs.remove().task.run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
