package dev.idemlint.cli;

import java.io.PrintStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Shows what a long run is doing: on one changing line of a terminal, or now and then in a log. */
final class Progress implements Consumer<String>, AutoCloseable {
  private static final String ERASE_LINE = "\r\033[K";
  private static final int TERMINAL_SECONDS = 1;
  private static final int LOG_SECONDS = 15;

  private final PrintStream err;
  private final boolean watched;
  private final CountDownLatch done = new CountDownLatch(1);
  private volatile String stage = "starting";
  private boolean lineIsOpen;

  Progress(PrintStream err, boolean watched) {
    this.err = err;
    this.watched = watched;
    Thread ticker = new Thread(this::tick, "idemlint-progress");
    ticker.setDaemon(true);
    ticker.start();
  }

  @Override
  public void accept(String stage) {
    this.stage = stage;
  }

  @Override
  public synchronized void close() {
    done.countDown();
    if (lineIsOpen) {
      err.print(ERASE_LINE);
    }
  }

  private void tick() {
    int step = watched ? TERMINAL_SECONDS : LOG_SECONDS;
    try {
      for (int seconds = step; !done.await(step, TimeUnit.SECONDS); seconds += step) {
        show("idemlint: " + stage + " (" + seconds + " s)");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void show(String line) {
    if (done.getCount() > 0) {
      err.print(watched ? ERASE_LINE + line : line + "\n");
      lineIsOpen = watched;
    }
  }
}
