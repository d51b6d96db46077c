package dev.idemlint.core.engine;

import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.reach.ReachQueries;

/**
 * The way from one piece of work to the program. In an editor it notes every question and answer,
 * and the work is kept for as long as the same questions get the same answers. So no model or rule
 * has to say what it depends on.
 */
interface Reads {
  Codebase codebase();

  ReachQueries reach();

  /** Notes that the work has used other work. */
  void add(Reads used);

  /** For a single run, in which nothing changes. */
  record Unrecorded(Codebase codebase, ReachQueries reach) implements Reads {
    @Override
    public void add(Reads used) {}
  }
}
