package dev.idemlint.scanner;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.scanner.source.text.Snippet;

/** Loads the catalogue and the parser on another core, while a new process looks for its files. */
public final class Preload {
  private static final String SAMPLE =
      """
      @A(b = {"c"}) class D<E> extends F {
        static final int g = 1;
        H<E> i(J j) throws K {
          for (L l : j.m) try { if (!l.n()) return new H<>(o -> (P) o + 1); } catch (Q q) { throw q; }
          return j == null ? R::s : null;
        }
      }
      """;

  private static final Thread LOADER = new Thread(Preload::load, "idemlint-preload");

  private Preload() {}

  public static synchronized void start() {
    if (LOADER.getState() == Thread.State.NEW) {
      LOADER.setDaemon(true);
      LOADER.start();
    }
  }

  /** Two threads that initialise the parser's classes at once could wait for each other. */
  static void await() {
    try {
      LOADER.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void load() {
    Catalogue.builtIn().clues();
    Snippet.file(SAMPLE);
  }
}
