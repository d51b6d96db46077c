package dev.idemlint.core.build;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time into the front ends. They work out on demand what the engine's threads
 * ask for, and one answer may lead through any file and into another front end.
 */
public final class FrontEndLock {
  private static final Object LOCK = new Object();

  private FrontEndLock() {}

  /** Work that the holder hands to other threads must not come here. */
  public static <T extends @Nullable Object> T holding(Supplier<T> work) {
    synchronized (LOCK) {
      return work.get();
    }
  }
}
