package dev.idemlint.cli.lsp;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.services.LanguageClient;

/**
 * The one thread that touches the workspace. It takes in all changes that are waiting before it
 * analyses, so a fast typist is answered for the newest text and never builds up a backlog.
 */
final class Worker implements Runnable {
  /** The parser recurses over nested code. */
  private static final long STACK_BYTES = 64L << 20;

  private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
  private final Workspace workspace = new Workspace();
  private final Publisher publisher;
  private boolean publishing;

  Worker(Supplier<LanguageClient> client) {
    this.publisher = new Publisher(client);
  }

  static Thread daemon(Runnable task) {
    Thread thread = new Thread(null, task, Server.NAME, STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /** The first analysis overlaps the handshake, but the editor may not be told until that ends. */
  void startPublishing() {
    tasks.add(() -> publishing = true);
  }

  void change(Consumer<Workspace> change) {
    tasks.add(() -> change.accept(workspace));
  }

  /** Answers once all earlier changes are analysed and published. */
  <T> CompletableFuture<T> ask(Function<Workspace, T> question) {
    return CompletableFuture.supplyAsync(
        () -> {
          refresh();
          return question.apply(workspace);
        },
        tasks::add);
  }

  @Override
  public void run() {
    try {
      while (true) {
        guarded(tasks.take());
        if (tasks.isEmpty()) {
          guarded(this::refresh);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void refresh() {
    workspace.analyze();
    if (publishing) {
      publisher.publish(workspace);
    }
  }

  /** A server whose worker had died would look like one that finds nothing. */
  private void guarded(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException | VirtualMachineError e) {
      e.printStackTrace(System.err);
      workspace.forgetResults();
      publisher.warn("Findings may be out of date: the analysis failed with " + e);
    }
  }
}
